package jobcon.assembler.asset;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An asset cannot be used. The message is for the user, and reads well after the name of the file. */
public final class AssetException extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean limit;
    private final @Nullable String help;

    private AssetException(boolean limit, String message, @Nullable String help) {
        super(message);
        this.limit = limit;
        this.help = help;
    }

    public AssetException(String message) {
        this(false, message, null);
    }

    public AssetException(String message, String help) {
        this(false, message, help);
    }

    static AssetException limit(String message) {
        return new AssetException(true, message, null);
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
        return new AssetException(limit, file + ": " + getMessage(), help);
    }
}
