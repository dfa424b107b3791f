package jobcon.vm.player.pads;

import java.nio.file.Path;
import jobcon.spec.file.FileException;

/** Lets the fuzzer read the gamepads' settings without starting SDL. */
public final class PadFiles {
    private PadFiles() {}

    public static PadSettings read(Path file) throws FileException {
        return new PadSettingsFile(file).read();
    }
}
