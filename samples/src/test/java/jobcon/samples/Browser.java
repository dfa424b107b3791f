package jobcon.samples;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.vm.web.WebPage;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Headless Chromium with no network, which plays exported pages from disk. It downloads nothing. */
public final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(120);

    /** It warns that it has no typed DevTools API for this Chromium, and none is used. Held, or the level is lost. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;
    private final Path folder;

    /** Skips the test if there is no Chromium. */
    public Browser(Path folder, String... flags) {
        this.folder = folder;
        Optional<File> chromium = onPath("chromium");
        Optional<File> chromedriver = onPath("chromedriver");
        assumeTrue(chromium.isPresent() && chromedriver.isPresent(), "it needs chromium and chromedriver on PATH");
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.get())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND", "--window-size=900,800")
                .addArguments(flags);
        if (System.getProperty("user.name").equals("root")) {
            // Chromium will not start as root with its sandbox.
            options.addArguments("--no-sandbox");
        }
        options.setScriptTimeout(PATIENCE);
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.get())
                        .build(),
                options);
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator))
                .map(place -> new File(place, program))
                .filter(File::canExecute)
                .findFirst();
    }

    /** Exports a game, opens its page, and waits for its first frame. */
    public Path open(Cartridge cartridge) throws FileException {
        Path page = folder.resolve("my game #1 100%.html");
        WebPage.write(page, cartridge);
        driver.get(page.toUri().toString());
        await("Jobcon.player.machine.frame() > 0");
        return page;
    }

    public ChromeDriver driver() {
        return driver;
    }

    /** Runs a function's body, and waits for any promise that it returns. */
    public Object run(String script, Object... arguments) {
        return Objects.requireNonNullElse(driver.executeScript(script, arguments), "");
    }

    /** Runs a script of {@code src/test/resources/web}. */
    public Object runFile(String name, Object... arguments) {
        try {
            return run(Files.readString(Path.of("src/test/resources/web", name)), arguments);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void await(String condition) {
        Instant limit = Instant.now().plusSeconds(20);
        while (!run("return Boolean(" + condition + ")").equals(true)) {
            if (Instant.now().isAfter(limit)) {
                throw new AssertionError("it never became true that " + condition);
            }
        }
    }

    void devTools(String command, Map<String, Object> parameters) {
        driver.executeCdpCommand(command, parameters);
    }

    @Override
    public void close() {
        driver.quit();
    }
}
