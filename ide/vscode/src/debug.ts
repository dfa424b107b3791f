import * as vscode from 'vscode';
import { dialectOfFile, LANGUAGES } from './claim';
import { jobcon } from './command';
import type { Server } from './server';

export function registerDebugger(server: Server): vscode.Disposable {
    return vscode.Disposable.from(
        vscode.debug.registerDebugAdapterDescriptorFactory('jobcon', {
            createDebugAdapterDescriptor: (session) =>
                new vscode.DebugAdapterExecutable(...jobcon('dap'), { cwd: session.workspaceFolder?.uri.fsPath }),
        }),
        vscode.debug.registerDebugConfigurationProvider('jobcon', {
            // With no launch.json, the configuration is empty.
            async resolveDebugConfiguration(_folder, given: Partial<vscode.DebugConfiguration>) {
                jobcon();
                const program: unknown = given.program ?? (await chooseProgram(server));
                return program ? { type: 'jobcon', request: 'launch', name: 'Jobcon', ...given, program } : undefined;
            },
        }),
    );
}

/** The main source of the active file's game, or else of a game in the workspace. */
async function chooseProgram(server: Server): Promise<string | undefined> {
    const active = vscode.window.activeTextEditor?.document;
    const file = active?.uri.scheme === 'file' && LANGUAGES.includes(active.languageId) ? active.uri : undefined;
    const choices = [];
    for (const { name, main } of await server.projects(file)) {
        const uri = vscode.Uri.parse(main);
        // The server takes any main.asm in the workspace for a game.
        if (!file && (await dialectOfFile(uri.fsPath)) === 'foreign') continue;
        choices.push({ label: name, description: vscode.workspace.asRelativePath(uri), uri });
    }
    if (choices.length === 0) throw new Error('No Jobcon game was found. Open its source, and try again.');
    const chosen = choices.length === 1 ? choices[0] : await vscode.window.showQuickPick(choices, { title: 'Play' });
    return chosen?.uri.fsPath;
}
