import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import * as path from 'node:path';
import * as vscode from 'vscode';
import which from 'which';

/** The program and the arguments that run `jobcon` with these arguments. Throws if there is no such program. */
export function jobcon(...args: string[]): [string, string[]] {
    const setting = vscode.workspace.getConfiguration('jobcon').get<string>('path')?.trim() || 'jobcon';
    const folder = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir();
    const isJar = /\.jar$/i.test(setting);
    const isPath = isJar || /[\\/]/.test(setting);
    const given = isPath ? path.resolve(folder, setting.replace(/^~(?=[\\/])/, homedir)) : setting;

    if (isJar && existsSync(given)) {
        const home = process.env.JAVA_HOME;
        const java = which.sync(home ? path.join(home, 'bin', 'java') : 'java', { nothrow: true });
        if (!java) throw new Error(`Java was not found, and ${given} needs it. Install version 17 or later.`);
        return [java, ['-XX:+UseSerialGC', '-jar', given, ...args]];
    }
    const program = which.sync(given, { nothrow: true });
    if (!program) {
        throw new Error(
            `The command "${given}" was not found. Set jobcon.path to the path of jobcon, jobcon.cmd or jobcon.jar.`,
        );
    }
    return [program, args];
}

export function messageOf(error: unknown): string {
    return error instanceof Error ? error.message : String(error);
}
