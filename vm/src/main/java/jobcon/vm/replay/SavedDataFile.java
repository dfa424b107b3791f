package jobcon.vm.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.Envelope;
import jobcon.spec.cart.FormatException;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;
import jobcon.spec.file.UserFolders;
import jobcon.spec.machine.MemoryMap;

/** The file that keeps a game's 256 saved bytes between runs. */
public record SavedDataFile(Path path) {
    private static final Envelope ENVELOPE = new Envelope("JOBSAVE", "Jobcon saved data", 1);
    private static final int NAME_LETTERS = 32;
    private static final int HASH_BYTES = 8;

    /** A game's file among the user's saves. */
    public static SavedDataFile of(Cartridge cartridge, UserFolders folders) {
        return new SavedDataFile(folders.data().resolve("saves").resolve(nameOf(cartridge) + ".sav"));
    }

    /** What a game's files are called, before the extension. */
    public static String nameOf(Cartridge cartridge) {
        String id = cartridge.saveId();
        return id.isEmpty()
                ? "rom." + hash(cartridge.program().rom().toArray())
                : harmless(id) + "-" + hash(id.getBytes(UTF_8));
    }

    public static byte[] encode(byte[] savedData) {
        return ENVELOPE.seal(savedData);
    }

    public static byte[] decode(byte[] file) throws FormatException {
        return ENVELOPE.open(file).raw(MemoryMap.SAVED_SIZE);
    }

    /** The 256 bytes; all 0 if there is no file yet, or it is empty. */
    public byte[] read() throws FileException {
        byte[] file = Files.exists(path) ? UserFile.read(path) : new byte[0];
        try {
            return file.length == 0 ? new byte[MemoryMap.SAVED_SIZE] : decode(file);
        } catch (FormatException flaw) {
            throw FileException.reading(path, String.valueOf(flaw.getMessage()));
        }
    }

    public void write(byte[] savedData) throws FileException {
        UserFile.writeWithFolders(path, encode(savedData));
    }

    private static String harmless(String id) {
        String letters = id.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "_");
        return letters.substring(0, Math.min(letters.length(), NAME_LETTERS));
    }

    private static String hash(byte[] bytes) {
        return HexFormat.of().formatHex(Sha256.of(bytes), 0, HASH_BYTES);
    }
}
