package jobcon.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A command line: a peer, a tool of the JDK, or Jobcon through its launcher. It must succeed. */
record Tool(List<String> words) implements Runnable {
    static Tool of(Object... words) {
        return new Tool(Stream.of(words).map(Object::toString).toList());
    }

    static Tool ofJdk(String name, Object... arguments) {
        return of(Path.of(System.getProperty("java.home"), "bin", name)).with(arguments);
    }

    Tool with(Object... more) {
        return new Tool(Stream.concat(words.stream(), of(more).words.stream()).toList());
    }

    @Override
    public void run() {
        finish(start());
    }

    /** The time of the whole process. */
    double micros() {
        return Measure.once(this);
    }

    Process start() {
        try {
            return new ProcessBuilder(words).redirectErrorStream(true).start();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    private void finish(Process process) {
        try {
            String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            int status = process.onExit().join().exitValue();
            if (status != 0) {
                throw new IOException(words + " ended with status " + status + ":\n" + printed);
            }
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
