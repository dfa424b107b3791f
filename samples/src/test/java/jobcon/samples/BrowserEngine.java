package jobcon.samples;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.openqa.selenium.Capabilities;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.service.DriverCommandExecutor;
import org.openqa.selenium.remote.service.DriverService;

/** Starts a browser through a WebDriver server that is on PATH. It downloads nothing. */
enum BrowserEngine {
    CHROMIUM,
    FIREFOX,
    /** WebKitGTK has no headless mode, so it needs a display. */
    WEBKIT;

    /** The one that {@code -Dbrowser} names; by default Chromium. */
    static BrowserEngine chosen() {
        return valueOf(System.getProperty("browser", "chromium").toUpperCase(Locale.ROOT));
    }

    /** A missing Chromium skips the test. The others run only when asked for, so their absence fails it. */
    RemoteWebDriver start(String... chromiumFlags) {
        return switch (this) {
            case CHROMIUM -> chromium(chromiumFlags);
            case FIREFOX ->
                remote(
                        "geckodriver",
                        new ImmutableCapabilities(
                                "moz:firefoxOptions",
                                Map.of(
                                        "binary", required("firefox-esr").getPath(),
                                        "args", List.of("-headless"),
                                        "prefs", Map.of("network.dns.disabled", true, "network.proxy.type", 0))));
            case WEBKIT -> remote("WebKitWebDriver", new ImmutableCapabilities("browserName", "MiniBrowser"));
        };
    }

    private static RemoteWebDriver chromium(String... flags) {
        Optional<File> chromium = onPath("chromium");
        Optional<File> chromedriver = onPath("chromedriver");
        assumeTrue(chromium.isPresent() && chromedriver.isPresent(), "it needs chromium and chromedriver on PATH");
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
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.get())
                        .build(),
                options);
    }

    /** The executor starts the server with the session, and stops it afterwards. */
    private static RemoteWebDriver remote(String server, Capabilities capabilities) {
        try {
            DriverService service = new PlainService(required(server), PortProber.findFreePort());
            service.sendOutputTo(OutputStream.nullOutputStream());
            return new RemoteWebDriver(new DriverCommandExecutor(service), capabilities);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static File required(String program) {
        return onPath(program).orElseThrow(() -> new AssertionError(program + " is not on PATH"));
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator))
                .map(place -> new File(place, program))
                .filter(File::canExecute)
                .findFirst();
    }

    /** A WebDriver server that needs only a port, and has no shutdown command. */
    private static final class PlainService extends DriverService {
        PlainService(File server, int port) throws IOException {
            super(server, port, Duration.ofSeconds(60), List.of("--port=" + port), Map.of());
        }

        /** Selenium asks for these two only when it has to search for the server. */
        @Override
        public String getDriverProperty() {
            return "";
        }

        @Override
        protected String getDriverEnvironmentVariable() {
            return "";
        }

        @Override
        protected boolean hasShutdownEndpoint() {
            return false;
        }
    }
}
