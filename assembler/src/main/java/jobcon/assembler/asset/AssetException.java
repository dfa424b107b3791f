package jobcon.assembler.asset;

import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** An asset cannot be used. The message is for the user, and reads well after the name of the file. */
public final class AssetException extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean limit;
    private final @Nullable String help;
    private final int line;

    private AssetException(boolean limit, String message, @Nullable String help, int line) {
        super(message);
        this.line = line;
        this.limit = limit;
        this.help = help;
    }

    public AssetException(String message) {
        this(false, message, null, 0);
    }

    public AssetException(String message, String help) {
        this(false, message, help, 0);
    }

    public static AssetException limit(String message) {
        return new AssetException(true, message, null, 0);
    }

    /** The message starts "line 3", and goes on with {@code rest}. */
    public static AssetException onLine(int line, String rest, @Nullable String help) {
        return new AssetException(false, "line " + line + rest, help, line);
    }

    /** The line of the asset's own text that is at fault, counted from 1. */
    public OptionalInt line() {
        return line > 0 ? OptionalInt.of(line) : OptionalInt.empty();
    }

    /** Whether the asset is sound, but larger than the assembler or the machine allows. */
    public boolean isLimit() {
        return limit;
    }

    public Optional<String> help() {
        return Optional.ofNullable(help);
    }

    /** The same problem, said to lie in a file. */
    public AssetException in(String file) {
        return new AssetException(limit, file + ": " + getMessage(), help, 0);
    }
}
