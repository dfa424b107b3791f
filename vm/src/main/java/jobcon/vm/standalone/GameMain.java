package jobcon.vm.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Locale;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeFormat;
import jobcon.spec.cart.FormatException;
import jobcon.spec.file.ConsoleStreams;
import jobcon.spec.file.OutputKind;
import jobcon.vm.player.Player;
import jobcon.vm.player.PlayerOptions;
import jobcon.vm.player.PlayerResult;

/**
 * The main class of an exported jar: plays the cartridge in that jar. Its output and exit statuses are those of {@code
 * jobcon run}.
 */
public final class GameMain {
    /** The jar entry that holds, in UTF-8, the name to show for a game with no title. */
    public static final String NAME_ENTRY = "jobcon/vm/standalone/name.txt";

    private static final int FAILED = 1;
    private static final int FAULT = 3;
    private static final int DEBUG_EXIT = 4;

    private static final PrintStream OUT = new PrintStream(new BufferedOutputStream(ConsoleStreams.out()), true, UTF_8);
    private static final PrintStream ERR = new PrintStream(ConsoleStreams.err(), true, UTF_8);

    private GameMain() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        // Under a Turkish locale, Java cannot find a font whose name has a capital I.
        Locale.setDefault(Locale.ENGLISH);
        String jar = GameMain.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString();
        if (jar.contains("!/")) {
            restartFrom(URI.create(jar.replace("!", "%21")).toURL(), arguments);
        } else {
            int status = play(Path.of(URI.create(jar)));
            OUT.flush();
            System.exit(status);
        }
    }

    /**
     * The first {@code !/} in a resource's URL ends the jar's path, so Java finds no resource under a folder such as
     * {@code Jump!}. A class loader whose URL has the {@code !} escaped finds them all.
     */
    private static void restartFrom(URL jar, String[] arguments) throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar}, ClassLoader.getPlatformClassLoader())) {
            Thread.currentThread().setContextClassLoader(loader);
            loader.loadClass(GameMain.class.getName())
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) arguments);
        }
    }

    private static int play(Path jar) {
        try {
            Cartridge cartridge = CartridgeFormat.decode(entry(OutputKind.GAME_JAR_ENTRY));
            PlayerOptions options = new PlayerOptions()
                    .singleGame()
                    .place(jar)
                    .name(new String(entry(NAME_ENTRY), UTF_8))
                    .debugOut(OUT::write)
                    .reports(GameMain::report);
            return statusOf(Player.open(cartridge, options).awaitClose());
        } catch (IOException | FormatException damage) {
            report(jar + ": error: this game is damaged: " + damage.getMessage());
        } catch (Player.NoDisplayException none) {
            report(jar + ": error: cannot open a window: " + none.getMessage());
        }
        return FAILED;
    }

    private static int statusOf(PlayerResult result) {
        if (result.savedDataLost()) {
            return FAILED;
        }
        if (result.machine().fault().isPresent()) {
            return FAULT;
        }
        return result.exitValue().orElse(0) == 0 ? 0 : DEBUG_EXIT;
    }

    private static byte[] entry(String name) throws IOException {
        try (InputStream in = GameMain.class.getResourceAsStream("/" + name)) {
            if (in == null) {
                throw new IOException(name + " is missing");
            }
            return in.readAllBytes();
        }
    }

    private static void report(String text) {
        OUT.flush();
        ERR.println(text);
    }
}
