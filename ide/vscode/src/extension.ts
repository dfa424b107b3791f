import * as vscode from 'vscode';
import { claim, LANGUAGES, workspaceHasProject } from './claim';
import { registerDebugger } from './debug';
import { Server } from './server';
import { registerTests } from './testExplorer';

const server = new Server();

export function activate(context: vscode.ExtensionContext): void {
    context.subscriptions.push(
        registerDebugger(server),
        registerTests(server),
        vscode.workspace.onDidOpenTextDocument(examine),
        vscode.workspace.onDidSaveTextDocument(examine),
        vscode.workspace.onDidChangeConfiguration((change) => {
            if (change.affectsConfiguration('jobcon.path')) void server.restart();
        }),
    );
    vscode.workspace.textDocuments.forEach(examine);
    void workspaceHasProject().then((found) => found && server.start());
}

export function deactivate(): Promise<void> {
    return server.stop();
}

/** A document that changes its language is opened again, and so comes back here. */
function examine(document: vscode.TextDocument): void {
    void (LANGUAGES.includes(document.languageId) ? server.start() : claim(document));
}
