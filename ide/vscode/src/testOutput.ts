// Reads what `jobcon test` prints: a line for each test, then its log and its failure, indented by six spaces.

export interface TestResult {
    name: string;
    passed: boolean;
    /** The log, then the failure. */
    details: string;
    /** `line` counts from 1. */
    failure?: { file: string; line: number; report: string };
}

export function parseResults(output: string): TestResult[] {
    const entries = output.replaceAll('\r\n', '\n').matchAll(/^(ok {4}|FAIL {2})([^\n]*)\n((?: {6}[^\n]*\n)*)/gm);
    return [...entries].map(([, status, name = '', indented = '']) => {
        const details = indented.replace(/^ {6}/gm, '');
        const passed = status?.startsWith('ok') === true;
        // The last match, since the log above it may hold anything.
        const place = passed ? undefined : [...details.matchAll(/^(\S.*?):(\d+): /gm)].at(-1);
        const failure = place && {
            file: place[1] ?? '',
            line: Number(place[2]),
            report: details.slice(place.index + place[0].length).trimEnd(),
        };
        return { name, passed, details, failure };
    });
}

/** A test's name as it is printed. */
export function printedName(name: string): string {
    return name.replace(/(?!\t)\p{Cc}/gu, '?');
}

/** A `--filter` that selects the test, and perhaps others. It is plain ASCII, which any Windows code page passes on. */
export function filterFor(name: string): string {
    const parts = name.normalize().split(/[^\w ]/);
    return parts.reduce((longest, part) => (part.length > longest.length ? part : longest));
}
