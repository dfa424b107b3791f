package jobcon.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import jobcon.dap.DebugAdapterServer;
import jobcon.spec.file.UserFolders;
import picocli.CommandLine.Command;

/** {@code jobcon dap}: the debug adapter. */
@Command(name = "dap", description = "Serve an editor's debugger on standard input and output.")
final class DapSubcommand implements Subcommand {
    @Override
    public ExitStatus run(Terminal terminal) {
        // A library that prints must not corrupt the protocol.
        System.setOut(System.err);
        DebugAdapterServer.serve(System.in, new FileOutputStream(FileDescriptor.out), UserFolders.ofThisUser());
        return ExitStatus.SUCCESS;
    }
}
