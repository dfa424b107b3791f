import * as vscode from 'vscode';
import { claim, LANGUAGES, workspaceHasProject } from './claim';
import { registerDebugger } from './debug';
import { Server } from './server';
import { registerTests } from './testExplorer';

const server = new Server();

export function activate(context: vscode.ExtensionContext): void {
    // A test controller shows the Test Explorer, which a workspace with no game should not get.
    const firstStart = server.onTestsChanged(() => {
        firstStart.dispose();
        context.subscriptions.push(registerTests(server));
    });
    context.subscriptions.push(
        registerDebugger(server),
        firstStart,
        vscode.workspace.onDidOpenTextDocument(examine),
        vscode.workspace.onDidSaveTextDocument(examine),
        vscode.workspace.onDidChangeConfiguration((change) => {
            if (change.affectsConfiguration('jobcon.path')) server.restart();
        }),
    );
    vscode.workspace.textDocuments.forEach(examine);
    void workspaceHasProject().then((found) => (found ? server.start() : undefined));
}

export function deactivate(): Promise<void> {
    return server.stop();
}

/** A document that changes its language is opened again, and so comes back here. */
function examine(document: vscode.TextDocument): void {
    void (LANGUAGES.includes(document.languageId) ? server.start() : claim(document));
}
