package jobcon.cli;

import jobcon.lsp.LspConnection;
import jobcon.spec.file.UserFolders;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code jobcon lsp}: the language server. */
@Command(name = "lsp", description = "Serve your own editor as a language server, on standard input and output.")
final class LspSubcommand implements Subcommand {
    @Option(names = "--stdio", description = "Accepted because editors pass it. It changes nothing.")
    boolean stdio;

    @Option(names = "--clientProcessId", hidden = true)
    long clientProcessId;

    @Override
    public ExitStatus run(Terminal terminal) {
        // A library that prints must not corrupt the protocol.
        System.setOut(terminal.err());
        boolean wasShutDown = LspConnection.serve(System.in, terminal.out(), UserFolders.ofThisUser());
        return wasShutDown ? ExitStatus.SUCCESS : ExitStatus.BAD_INPUT;
    }
}
