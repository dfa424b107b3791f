package jobcon.vm.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import jobcon.spec.cart.Cartridge;

/**
 * What a game is known by from one build to the next: its save id, or else its title, or else where it is run from.
 * Whatever is stored for one game is stored under this key.
 *
 * @param name any text: never use it as a path
 */
public record GameKey(Kind kind, String name) {
    private static final int NAME_LETTERS = 32;
    private static final int HASH_BYTES = 8;

    /** Where the name comes from. */
    public enum Kind {
        ID,
        TITLE,
        PLACE
    }

    /** The key of a game that is run from a file: its main source, its cartridge or its jar. */
    public static GameKey of(Cartridge cartridge, Path file) {
        return of(cartridge, canonical(file).toString());
    }

    /** The key of a game that is run from a place, such as a page's URL. */
    public static GameKey of(Cartridge cartridge, String place) {
        if (!cartridge.saveId().isEmpty()) {
            return new GameKey(Kind.ID, cartridge.saveId());
        }
        return cartridge.title().isEmpty()
                ? new GameKey(Kind.PLACE, place)
                : new GameKey(Kind.TITLE, cartridge.title());
    }

    /** The key as one text, such as {@code title:Pond}, for a browser's storage. */
    public String text() {
        return kind.name().toLowerCase(Locale.ROOT) + ":" + name;
    }

    /** What the game's files are called, before the extension. It is a legal name on every system. */
    public String fileName() {
        String hash = hash(name.getBytes(UTF_8));
        return switch (kind) {
            case ID -> harmless(name) + "-" + hash;
            case TITLE -> "title." + harmless(name) + "-" + hash;
            case PLACE -> "place." + hash;
        };
    }

    static String hash(byte[] bytes) {
        return HexFormat.of().formatHex(Sha256.of(bytes), 0, HASH_BYTES);
    }

    private static String harmless(String name) {
        String letters = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "_");
        return letters.substring(0, Math.min(letters.length(), NAME_LETTERS));
    }

    /** One spelling for every path to a file. {@code game.asm} and the {@code game.cart} beside it are one game. */
    private static Path canonical(Path file) {
        Path path;
        try {
            path = file.toRealPath();
        } catch (IOException missing) {
            path = file.toAbsolutePath().normalize();
        }
        return path.resolveSibling(String.valueOf(path.getFileName()).replaceFirst("(?i)\\.(asm|cart)$", ""));
    }
}
