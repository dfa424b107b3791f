import spawn from 'cross-spawn';
import * as vscode from 'vscode';
import { LanguageClient, type Range } from 'vscode-languageclient/node';
import { LANGUAGES } from './claim';
import { jobcon, messageOf } from './command';

/** An entry in the reply to `jobcon/tests`. */
export interface Project {
    main: string;
    name: string;
    tests: { name: string; uri: string; range: Range }[];
}

/** The client of `jobcon lsp`, which starts when it is first needed. */
export class Server {
    private readonly changed = new vscode.EventEmitter<void>();
    readonly onTestsChanged = this.changed.event;
    private started?: Promise<boolean>;

    private readonly client = new LanguageClient('jobcon', 'Jobcon', () => Promise.resolve(spawn(...jobcon('lsp'))), {
        documentSelector: LANGUAGES.map((language) => ({ language, scheme: 'file' })),
        initializationOptions: { testsChanged: true },
    });

    constructor() {
        this.client.onNotification('jobcon/testsChanged', () => {
            this.changed.fire();
        });
    }

    /** Resolves to whether the server runs. A failure is shown once. */
    start(): Promise<boolean> {
        return (this.started ??= this.launch());
    }

    /** Does nothing if the server was never needed. */
    async restart(): Promise<void> {
        if (this.started) await (this.started = this.stop().then(() => this.launch()));
    }

    async stop(): Promise<void> {
        if (await this.started) await this.client.stop().catch(() => undefined);
    }

    /** The project of a file, or else every project in the workspace. */
    async projects(file?: vscode.Uri): Promise<Project[]> {
        return (await this.start()) ? this.client.sendRequest('jobcon/tests', { uri: file?.toString() }) : [];
    }

    private async launch(): Promise<boolean> {
        try {
            // The client would bury a missing command in messages of its own.
            jobcon();
            await this.client.start();
            this.changed.fire();
            return true;
        } catch (error) {
            void vscode.window.showErrorMessage(`Jobcon: ${messageOf(error)}`, 'Open Settings').then((chosen) => {
                if (chosen) void vscode.commands.executeCommand('workbench.action.openSettings', 'jobcon.path');
            });
            return false;
        }
    }
}
