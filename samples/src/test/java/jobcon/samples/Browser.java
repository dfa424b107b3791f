package jobcon.samples;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.vm.web.WebPage;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A browser that plays exported pages from disk: headless Chromium, or the {@link BrowserEngine} asked for. */
public final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(120);

    /** It warns that it has no typed DevTools API for this Chromium, and none is used. Held, or the level is lost. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private final RemoteWebDriver driver;
    private final Path folder;

    /** Skips the test if there is no Chromium. */
    public Browser(Path folder, String... flags) {
        this.folder = folder;
        SELENIUM.setLevel(Level.SEVERE);
        driver = BrowserEngine.chosen().start(flags);
        driver.manage().timeouts().scriptTimeout(PATIENCE);
    }

    /** Exports a game, opens its page, and waits for its first frame. */
    public Path open(Cartridge cartridge) throws FileException {
        Path page = folder.resolve("my game #1 100%.html");
        WebPage.write(page, cartridge);
        load(() -> driver.get(page.toUri().toString()));
        return page;
    }

    /** Navigates, and waits for the new page's first frame. WebKit's driver may return before its scripts have run. */
    void load(Runnable navigation) {
        run("window.isPreviousPage = true");
        navigation.run();
        await("!window.isPreviousPage && typeof Jobcon !== 'undefined' && Jobcon.player?.machine.frame() > 0");
    }

    public RemoteWebDriver driver() {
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

    /** Only in Chromium. */
    void devTools(String command, Map<String, Object> parameters) {
        ((ChromeDriver) driver).executeCdpCommand(command, parameters);
    }

    @Override
    public void close() {
        driver.quit();
    }
}
