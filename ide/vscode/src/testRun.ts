// Runs tests with `jobcon test`, and debugs them with `jobcon dap`.
import spawn from 'cross-spawn';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import * as path from 'node:path';
import * as vscode from 'vscode';
import { jobcon } from './command';
import { filterFor, parseResults, printedName } from './testOutput';

/** Reports the results of some tests of one project to the run. */
export type Runner = (
    run: vscode.TestRun,
    main: vscode.Uri,
    tests: vscode.TestItem[],
    options: string[],
) => Promise<void>;

export const runTests: Runner = async (run, main, tests, options) => {
    const cwd = path.dirname(main.fsPath);
    const filter = tests.length === 1 ? tests.map((test) => filterFor(test.label)).filter(Boolean) : [];
    const args = [...options, ...filter.map((text) => `--filter=${text}`)];
    const command = jobcon('test', `./${path.basename(main.fsPath)}`, ...args);
    const child = spawn(...command, { cwd });
    const cancellation = run.token.onCancellationRequested(() => child.kill());
    let output = '';
    let errors = '';
    child.stdout?.setEncoding('utf8').on('data', (text: string) => (output += text));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => (errors += text));
    for (const test of tests) run.started(test);
    await once(child, 'close').finally(() => void cancellation.dispose());

    run.appendOutput((errors + output).replace(/\r?\n/g, '\r\n'));
    const results = new Map(parseResults(output).map((result) => [result.name, result]));
    for (const test of tests) {
        const result = results.get(printedName(test.label));
        if (result?.passed) {
            run.passed(test);
        } else if (result) {
            const { failure } = result;
            const message = new vscode.TestMessage(failure?.report ?? result.details);
            message.location =
                failure &&
                new vscode.Location(
                    vscode.Uri.file(path.resolve(cwd, failure.file)),
                    new vscode.Position(failure.line - 1, 0),
                );
            run.failed(test, message);
        } else if (!run.token.isCancellationRequested) {
            run.errored(test, new vscode.TestMessage(errors || 'The test did not run.'));
        }
    }
};

export const debugTests: Runner = async (run, main, tests) => {
    for (const test of tests) {
        if (run.token.isCancellationRequested) return;
        run.started(test);
        const { exitCode, output } = await debugTest(run, main, test.label);
        if (exitCode === undefined) run.skipped(test);
        else if (exitCode === 0) run.passed(test);
        else run.failed(test, new vscode.TestMessage(output || 'The test failed.'));
    }
};

interface DebugOutcome {
    /** Absent if the test was stopped before it passed or failed. */
    exitCode?: number;
    output: string;
}

async function debugTest(run: vscode.TestRun, main: vscode.Uri, test: string): Promise<DebugOutcome> {
    const id = randomUUID();
    const outcome: DebugOutcome = { output: '' };
    const listeners: vscode.Disposable[] = [];
    const ended = new Promise<void>((resolve) => {
        listeners.push(
            vscode.debug.onDidTerminateDebugSession((session) => {
                if (session.configuration.id === id) resolve();
            }),
        );
    });
    listeners.push(
        vscode.debug.registerDebugAdapterTrackerFactory('jobcon', {
            createDebugAdapterTracker(session) {
                if (session.configuration.id !== id) return undefined;
                listeners.push(run.token.onCancellationRequested(() => vscode.debug.stopDebugging(session)));
                return {
                    onDidSendMessage({
                        event,
                        body,
                    }: {
                        event?: string;
                        body?: Partial<DebugOutcome> & { reason?: string };
                    }) {
                        if (event === 'output') outcome.output += body?.output ?? '';
                        if (event === 'stopped' && body?.reason === 'exception') outcome.exitCode = 1;
                        if (event === 'exited') outcome.exitCode = body?.exitCode;
                    },
                };
            },
        }),
    );
    try {
        const configuration = { type: 'jobcon', request: 'launch', name: test, program: main.fsPath, test, id };
        const folder = vscode.workspace.getWorkspaceFolder(main);
        if (await vscode.debug.startDebugging(folder, configuration, { testRun: run })) await ended;
        return outcome;
    } finally {
        vscode.Disposable.from(...listeners).dispose();
    }
}
