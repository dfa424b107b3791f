package jobcon.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jobcon.samples.Browser;
import jobcon.samples.WebReplay;
import jobcon.spec.file.FileException;

/** Prints the table of the exported page. Its argument is a folder to write the page in. */
public final class WebRatios {
    private static final int RUNS = Measure.rounds(3);

    private WebRatios() {}

    public static void main(String[] arguments) throws FileException, IOException {
        WebReplay run = WebReplay.tenMinutesOfDruaga();
        double[] micros = new double[RUNS];
        long bytes = 0;
        for (int i = 0; i < RUNS; i++) {
            try (Browser browser = new Browser(Path.of(arguments[0]))) {
                bytes = Files.size(browser.open(run.cartridge()));
                Number millis = (Number) browser.runFile("speed.js", run.toScript());
                micros[i] = millis.doubleValue() * 1000 / run.frames();
            }
        }
        double median = Measure.median(micros);

        Table.start("The web page", "work", "measured", "which is");
        Table.row("Nightspire's page | %,d bytes | with its source lines", bytes);
        Table.row(
                "a frame in Chromium | %,.0f microseconds | %.0f times real time", median, Table.FRAME_MICROS / median);
    }
}
