package jobcon.cli;

import jobcon.spec.file.FileException;

/** A subcommand whose options picocli has filled in. */
interface Subcommand {
    ExitStatus run(Terminal terminal) throws FileException;
}
