// Bundles the extension into one file, and collects the licences of all that it holds.
import { build } from 'esbuild';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const { metafile } = await build({
    entryPoints: ['src/extension.ts'],
    outdir: 'target',
    platform: 'node',
    external: ['vscode'],
    bundle: true,
    minify: true,
    metafile: true,
});
const packages = Object.keys(metafile.inputs).flatMap(
    (file) => file.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
const licences = ['../..', ...new Set(packages)].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const name = folder.split('node_modules/').at(-1).replace('../..', 'Jobcon');
    return `== ${name} ==\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
});
writeFileSync('target/LICENSES.txt', licences.join('\n\n'));
