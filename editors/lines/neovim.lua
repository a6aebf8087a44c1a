vim.filetype.add({ extension = { rite = "rite" } })
vim.lsp.config("rite", {
  cmd = { "rite", "lsp" },
  filetypes = { "rite", "markdown" },
  root_markers = { "campaign.rite" },
  on_attach = function(_, buffer)
    vim.lsp.inlay_hint.enable(true, { bufnr = buffer })
  end,
})
vim.lsp.enable("rite")
