import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { dialectOf } from './dialect';

void test('the main source of every sample is claimed', () => {
    const names = readdirSync('../../samples', { recursive: true, encoding: 'utf8' });
    const sources = names.filter((name) => /[\\/]main\.asm$/.test(name) && !/^(src|target)\b/.test(name));
    assert.ok(sources.length > 0);
    for (const name of sources) assert.equal(dialectOf(readFileSync(`../../samples/${name}`, 'utf8')), 'jobcon', name);
});

void test('the smallest programs are claimed', () => {
    for (const text of ['\uFEFF.MAIN ; go\r\n@l: jmp @l\r\n.END\r\n', '  .saveid "a"\n', '.proc p\nret\n.end']) {
        assert.equal(dialectOf(text), 'jobcon', text);
    }
});

void test("other assemblers' sources are not", () => {
    const sources = {
        nasm: 'section .text\n_start:\n.main:\n  jmp .end\n.end:\n',
        ca65: '.proc main\n  rts\n.endproc\n.end\n',
        beebasm: 'ORG &2000\n.main\n  RTS\n.end\n',
        rgbds: 'SECTION "a", ROM0\nStart:\n.main\n  jr .main\n.end\n',
        kick: '.var x = 1\n.macro clear() {\n}\n',
        masm: '.model small\n.code\nmain proc\nmain endp\nend main\n',
    };
    for (const [name, text] of Object.entries(sources)) assert.notEqual(dialectOf(text), 'jobcon', name);
});
