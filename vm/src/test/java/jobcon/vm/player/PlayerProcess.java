package jobcon.vm.player;

import java.io.IOException;
import java.nio.file.Path;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFolders;
import jobcon.vm.player.audio.FakeDevice;
import jobcon.vm.player.pads.VirtualPad;

/** A player in a process of its own, whose standard output is the game's log. */
public final class PlayerProcess {
    private static final String CARTRIDGE = "game.cart";

    private PlayerProcess() {}

    static Process start(Cartridge cartridge, Path home) throws IOException, FileException {
        CartridgeFile.write(home.resolve(CARTRIDGE), cartridge);
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-Xlog:disable",
                        "-cp",
                        System.getProperty("java.class.path"),
                        PlayerProcess.class.getName(),
                        home.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    public static void main(String[] arguments) throws Exception {
        // Start SDL first, so that the test's signal reaches any handler that SDL installs.
        VirtualPad.startSdl();
        Path home = Path.of(arguments[0]);
        PlayerOptions options = new PlayerOptions()
                .folders(new UserFolders(home, home))
                .audio(new FakeDevice())
                .debugOut(value -> {
                    System.out.write(value);
                    System.out.flush();
                });
        Player.open(CartridgeFile.read(home.resolve(CARTRIDGE)), options).awaitClose();
    }
}
