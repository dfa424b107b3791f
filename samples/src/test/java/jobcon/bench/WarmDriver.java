package jobcon.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;

/** A {@code BenchmarkDriver} that stays running, and does its work again for each timing. */
final class WarmDriver implements DoubleSupplier, AutoCloseable {
    private final Process process;
    private final BufferedReader answers;

    /** Waits until the driver has done its work for the first time. */
    WarmDriver(Tool driver) {
        process = driver.start();
        answers = process.inputReader();
        awaitTime();
    }

    @Override
    public double getAsDouble() {
        try {
            Writer requests = process.outputWriter();
            requests.write('\n');
            requests.flush();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        return awaitTime();
    }

    private double awaitTime() {
        try {
            String answer = answers.readLine();
            if (answer == null || !answer.matches("\\d+")) {
                process.getOutputStream().close();
                throw new IOException(
                        "the driver failed: " + answer + "\n" + answers.lines().collect(Collectors.joining("\n")));
            }
            return Long.parseLong(answer) / 1e3;
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
