// The page is whole without this. It only hides what a search leaves out.

/**
 * The text in lower case, without accents or curly apostrophes.
 * @param {string} text
 * @returns {string}
 */
function fold(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[‘’]/g, "'")
    .toLowerCase();
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {string[]} the `value` of each element that matches
 */
function values(parent, selector) {
  return [...parent.querySelectorAll(selector)].map((element) => element.getAttribute("value") ?? "");
}

/** @param {HTMLFormElement} form */
function listen(form) {
  const cards = [...document.querySelectorAll("article")].map((element) => ({
    element,
    text: fold(element.textContent ?? ""),
    tags: values(element, "data.tag"),
    casters: values(element, "data.caster"),
  }));

  function filter() {
    const words = fold(form.querySelector("input")?.value ?? "").split(/\s+/);
    const caster = form.querySelector("select")?.value ?? "";
    const tags = values(form, "input:checked");
    const found = cards.filter(
      (card) =>
        words.every((word) => card.text.includes(word)) &&
        tags.every((tag) => card.tags.includes(tag)) &&
        (caster === "" || card.casters.includes(caster)),
    );
    const shown = new Set(found.map((card) => card.element.id));
    for (const element of document.querySelectorAll("article, [data-ritual]")) {
      element.toggleAttribute("hidden", !shown.has(element.getAttribute("data-ritual") ?? element.id));
    }
    for (const part of document.querySelectorAll(".part")) {
      part.toggleAttribute("hidden", !part.querySelector(":is(article, [data-ritual]):not([hidden])"));
    }
    const count = found.length === 0 ? "No ritual matches." : `Showing ${found.length} of ${cards.length}.`;
    form.querySelector("output")?.replaceChildren(found.length === cards.length ? "" : count);
  }

  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  // A browser may fill the form in again when the reader comes back.
  window.addEventListener("pageshow", filter);
  form.hidden = false;
}

document.querySelectorAll("form").forEach(listen);
