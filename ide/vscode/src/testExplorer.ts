// Shows the server's list of tests: an item for each project, with its tests as children.
import * as vscode from 'vscode';
import { messageOf } from './command';
import type { Project, Server } from './server';
import { debugTests, type Runner, runTests } from './testRun';

export function registerTests(server: Server): vscode.Disposable {
    const controller = vscode.tests.createTestController('jobcon', 'Jobcon');
    let projects: Project[] = [];

    function itemFor({ main, name, tests }: Project): vscode.TestItem {
        const project = controller.createTestItem(main, name, vscode.Uri.parse(main));
        for (const { name, uri, range } of tests) {
            const { start, end } = range;
            const test = controller.createTestItem(encodeURIComponent(name), name, vscode.Uri.parse(uri));
            test.range = new vscode.Range(start.line, start.character, end.line, end.character);
            project.children.add(test);
        }
        return project;
    }

    async function refresh(): Promise<void> {
        projects = await server.projects();
        controller.items.replace(projects.filter(({ tests }) => tests.length > 0).map(itemFor));
    }

    async function execute(runner: Runner, request: vscode.TestRunRequest): Promise<void> {
        // A refresh replaces the items, so they are compared by id.
        const covers = (items: readonly vscode.TestItem[], test: vscode.TestItem) =>
            items.some(({ id, parent }) =>
                parent ? parent.id === test.parent?.id && id === test.id : id === test.parent?.id,
            );
        const { include, exclude = [] } = request;
        const run = controller.createTestRun(request);
        for (const [main, project] of [...controller.items]) {
            const tests = [...project.children]
                .map(([, test]) => test)
                .filter((test) => (!include || covers(include, test)) && !covers(exclude, test));
            if (tests.length === 0 || run.token.isCancellationRequested) continue;
            const options = projects.find((candidate) => candidate.main === main)?.options ?? [];
            await runner(run, vscode.Uri.parse(main), tests, options).catch((error: unknown) => {
                for (const test of tests) run.errored(test, new vscode.TestMessage(messageOf(error)));
            });
        }
        run.end();
    }

    const { Run, Debug } = vscode.TestRunProfileKind;
    controller.createRunProfile('Run', Run, (request) => execute(runTests, request), true);
    controller.createRunProfile('Debug', Debug, (request) => execute(debugTests, request), true);
    controller.refreshHandler = refresh;
    void refresh();
    return vscode.Disposable.from(controller, server.onTestsChanged(refresh));
}
