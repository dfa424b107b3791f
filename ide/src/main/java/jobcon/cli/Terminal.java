package jobcon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import jobcon.spec.file.FileException;

/** Standard output and standard error, in UTF-8 whatever the locale. Tests put in their own. */
record Terminal(PrintStream out, PrintStream err) {
    static Terminal system() {
        return new Terminal(
                new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, UTF_8),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    }

    /** Shows a message of one or more lines on standard error, after whatever output came before it. */
    void say(String message) {
        out.flush();
        if (!message.isEmpty()) {
            err.println(message.stripTrailing());
        }
    }

    /** Sends on the output so far, and fails if nobody can take it: a closed pipe or a full disk. */
    void flush() throws FileException {
        if (out.checkError()) {
            throw new FileException("jobcon: error: cannot write to standard output");
        }
    }
}
