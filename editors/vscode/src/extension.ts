// Runs `rite lsp`, which does all the work.
import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { promisify } from "node:util";

import { commands, type ExtensionContext, type TextDocument, window, workspace } from "vscode";
import { LanguageClient, RevealOutputChannelOn } from "vscode-languageclient/node";

const RITE_BLOCK = /(?:```|~~~)[ \t]*rite\b/i;

const documentSelector = ["file", "untitled"].flatMap((scheme) => [
  { scheme, language: "rite" },
  { scheme, language: "markdown" },
]);

let client: LanguageClient | undefined;
let isWanted = false;
// Each start waits for the one before, so that there is never a second server.
let starting: Promise<void> = Promise.resolve();

export async function activate(context: ExtensionContext): Promise<void> {
  const outputChannel = window.createOutputChannel("Rite", { log: true });

  async function start(): Promise<void> {
    await deactivate();
    const command = workspace.getConfiguration("rite").get("path", "").trim() || "rite";
    // Windows looks for a program in the current folder first, and a campaign may come from anyone.
    const server = { command, args: ["lsp"], options: { cwd: homedir() } };
    try {
      await promisify(execFile)(command, ["--version"], server.options);
    } catch {
      void offerSetting(command);
      return;
    }
    const options = { documentSelector, outputChannel, revealOutputChannelOn: RevealOutputChannelOn.Never };
    client = new LanguageClient("rite", "Rite", server, options);
    // The client shows its own failures.
    await client.start().catch(() => undefined);
  }

  function restart(): void {
    isWanted = true;
    starting = starting.then(start);
  }

  // Most Markdown is nothing to do with Rite, so the server waits until it is needed.
  function notice(document: TextDocument): void {
    if (!isWanted && isScript(document)) {
      restart();
    }
  }

  context.subscriptions.push(
    outputChannel,
    commands.registerCommand("rite.restart", restart),
    workspace.onDidOpenTextDocument(notice),
    workspace.onDidChangeTextDocument((change) => {
      notice(change.document);
    }),
    workspace.onDidChangeConfiguration((change) => {
      if (isWanted && change.affectsConfiguration("rite.path")) {
        restart();
      }
    }),
  );
  if ((await workspace.findFiles("campaign.rite", null, 1)).length > 0 && !isWanted) {
    restart();
  }
  workspace.textDocuments.forEach(notice);
}

export async function deactivate(): Promise<void> {
  const running = client?.isRunning() ? client : undefined;
  client = undefined;
  await running?.stop().catch(() => undefined);
}

function isScript(document: TextDocument): boolean {
  return document.languageId === "rite" || (document.languageId === "markdown" && RITE_BLOCK.test(document.getText()));
}

async function offerSetting(command: string): Promise<void> {
  const message = `I can't run "${command}". Install Rite, or put the program's full path in the setting rite.path.`;
  if (await window.showErrorMessage(message, "Open the Setting")) {
    await commands.executeCommand("workbench.action.openSettings", "rite.path");
  }
}
