package jobcon.bench;

import java.io.IOException;

/** Runs one of cc65's tools, the peers of the benchmarks. */
final class Cc65 {
    private Cc65() {}

    static void run(String... command) throws IOException, InterruptedException {
        int status = new ProcessBuilder(command).inheritIO().start().waitFor();
        if (status != 0) {
            throw new IOException(command[0] + " ended with status " + status);
        }
    }
}
