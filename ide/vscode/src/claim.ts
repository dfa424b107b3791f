// Gives `.asm` and `.mml` files our languages, but only in a Jobcon project.
import { readdir, readFile } from 'node:fs/promises';
import * as path from 'node:path';
import * as vscode from 'vscode';
import { type Dialect, dialectOf } from './dialect';

export const LANGUAGES = ['jobcon', 'jobcon-mml'];

/** As many as the server searches for a file's `main.asm`. */
const FOLDERS_SEARCHED = 4;
const WORKSPACE_FILES_SEARCHED = 2000;

/** Each document is claimed once, so that a language chosen by the user stays. */
const claimed = new WeakSet<vscode.TextDocument>();

export async function claim(document: vscode.TextDocument): Promise<void> {
    const extension = path.extname(document.uri.path).toLowerCase();
    if (!['.asm', '.mml'].includes(extension) || claimed.has(document) || !(await isOurs(document))) return;
    if (document.isClosed) return;
    claimed.add(document);
    await vscode.languages.setTextDocumentLanguage(document, extension === '.asm' ? 'jobcon' : 'jobcon-mml');
}

export async function workspaceHasProject(): Promise<boolean> {
    const files = await vscode.workspace.findFiles('**/*.asm', null, WORKSPACE_FILES_SEARCHED);
    return anyIsJobcon(files.map((file) => file.fsPath));
}

async function isOurs(document: vscode.TextDocument): Promise<boolean> {
    // The debug adapter serves the sources of the standard library.
    if (document.uri.scheme === 'debug') return vscode.debug.activeDebugSession?.type === 'jobcon';
    if (document.uri.scheme !== 'file') return false;
    const dialect = dialectOf(document.getText());
    return dialect === 'unknown' ? anyIsJobcon(await neighbours(document.uri)) : dialect === 'jobcon';
}

/** The sources in a file's folder and those above it. Above the workspace, only `main.asm` counts. */
async function neighbours(file: vscode.Uri): Promise<string[]> {
    const found: string[] = [];
    let folder = path.dirname(file.fsPath);
    for (let level = 0; level < FOLDERS_SEARCHED; level++, folder = path.dirname(folder)) {
        const near = level === 0 || vscode.workspace.getWorkspaceFolder(vscode.Uri.file(folder));
        const names = near ? await readdir(folder).catch(() => []) : ['main.asm'];
        found.push(...names.filter((name) => /\.asm$/i.test(name)).map((name) => path.join(folder, name)));
    }
    return found;
}

async function anyIsJobcon(files: string[]): Promise<boolean> {
    for (const file of files) {
        if ((await dialectOfFile(file)) === 'jobcon') return true;
    }
    return false;
}

export async function dialectOfFile(file: string): Promise<Dialect> {
    const text = await readFile(file, 'utf8').catch(() => '');
    // Without its zero bytes and its byte order mark, UTF-16 has the same directives as any other encoding.
    return dialectOf(text.replace(/[\0\uFFFD]/g, ''));
}
