import assert from 'node:assert/strict';
import { test } from 'node:test';
import { filterFor, parseResults } from './testOutput';

void test('a failure has its own place, whatever the test logged', () => {
    const output = [
        'ok    walks',
        '      FAIL  a log line',
        'FAIL  scores',
        '      time:12: a log line',
        '      C:\\my game\\main.asm:23: fault: check failed: [score] == 30',
        '        at main.asm:23 in test "scores": check [score] == 30',
        '1 passed, 1 failed',
    ];
    const results = parseResults(output.join('\r\n'));
    assert.deepEqual(
        results.map(({ name, passed, failure }) => [name, passed, failure?.file, failure?.line]),
        [
            ['walks', true, undefined, undefined],
            ['scores', false, 'C:\\my game\\main.asm', 23],
        ],
    );
    assert.match(results[1]?.failure?.report ?? '', /^fault: check failed.*\n {2}at main/);
});

void test('a filter holds nothing that a shell or a code page would change', () => {
    assert.equal(filterFor('"café" & 100% of the coins'), ' of the coins');
    assert.equal(filterFor('得点'), '');
});
