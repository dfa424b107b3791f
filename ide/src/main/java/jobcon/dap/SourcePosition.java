package jobcon.dap;

import org.eclipse.lsp4j.debug.Source;

/** A line of source, as the client names and numbers it. */
record SourcePosition(Source source, int line) {}
