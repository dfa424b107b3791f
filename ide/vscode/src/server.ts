import spawn from 'cross-spawn';
import * as vscode from 'vscode';
import { LanguageClient, type Range } from 'vscode-languageclient/node';
import { LANGUAGES } from './claim';
import { jobcon, messageOf } from './command';

/** An entry in the reply to `jobcon/tests`. */
export interface Project {
    main: string;
    name: string;
    /** The `-I` and `-D` options that the server builds with. */
    options: string[];
    tests: { name: string; uri: string; range: Range }[];
}

/** The client of `jobcon lsp`, which starts when it is first needed. */
export class Server {
    private readonly changed = new vscode.EventEmitter<void>();
    /** Also fires each time that the server has started. */
    readonly onTestsChanged = this.changed.event;
    private client?: Promise<LanguageClient | undefined>;
    private outputChannel?: vscode.LogOutputChannel;

    /** Resolves to no client if the server cannot start. The failure is shown once. */
    start(): Promise<LanguageClient | undefined> {
        return (this.client ??= this.launch());
    }

    /** Does nothing if the server was never needed. */
    restart(): void {
        this.client &&= this.stop().then(() => this.launch());
    }

    async stop(): Promise<void> {
        await (await this.client)?.dispose().catch(() => undefined);
    }

    /** The project of a file, or else every project in the workspace. */
    async projects(file?: vscode.Uri): Promise<Project[]> {
        return (await this.start())?.sendRequest<Project[]>('jobcon/tests', { uri: file?.toString() }) ?? [];
    }

    private async launch(): Promise<LanguageClient | undefined> {
        try {
            const command = jobcon('lsp');
            const client = new LanguageClient('jobcon', 'Jobcon', () => Promise.resolve(spawn(...command)), {
                documentSelector: LANGUAGES.map((language) => ({ language, scheme: 'file' })),
                initializationOptions: { testsChanged: true },
                outputChannel: (this.outputChannel ??= vscode.window.createOutputChannel('Jobcon', { log: true })),
            });
            client.onNotification('jobcon/testsChanged', () => {
                this.changed.fire();
            });
            await client.start();
            this.changed.fire();
            return client;
        } catch (error) {
            void vscode.window.showErrorMessage(messageOf(error), 'Open Settings').then((chosen) => {
                if (chosen) void vscode.commands.executeCommand('workbench.action.openSettings', 'jobcon.path');
            });
            return undefined;
        }
    }
}
