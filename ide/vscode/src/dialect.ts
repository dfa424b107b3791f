// Tells Jobcon's sources from other assemblers' by their text, so that a stranger's project never starts a server.

/** Lines that only Jobcon has. */
const OWN = /^[^\S\n]*\.(job\s+\w+\s*,\s*(sprite|resident)\b|var\s+@?\w+\s*:|(saveid|test)\s+"|include\s+"std\/)/im;

/** Blocks and a bare `.end`, which other assemblers also have, as directives or as labels. */
const BLOCK = /^[^\S\n]*\.(main\s*(;|$)|(proc|macro|struct)\s+\w)/im;
const END = /^[^\S\n]*\.end\s*(;|$)/im;

/** An origin, a section or a named block end, none of which Jobcon has. */
const FOREIGN = /^[^\S\n]*(\.?(org|section)[ \t]+[^\s=:]|\.(end\w+|segment|globa?l)\b|(global|extern)[ \t]+\w)/im;

/** A source with only instructions or data is `unknown`: its neighbours decide. */
export type Dialect = 'jobcon' | 'foreign' | 'unknown';

export function dialectOf(text: string): Dialect {
    if (OWN.test(text)) return 'jobcon';
    if (FOREIGN.test(text)) return 'foreign';
    return BLOCK.test(text) && END.test(text) ? 'jobcon' : 'unknown';
}
