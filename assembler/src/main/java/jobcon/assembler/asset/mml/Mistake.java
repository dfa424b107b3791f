package jobcon.assembler.asset.mml;

import jobcon.assembler.source.Location;
import org.jspecify.annotations.Nullable;

/** An error or warning in MML. It is thrown to give up on one command, and reading goes on after it. */
public final class Mistake extends RuntimeException {
    /** Takes the mistakes as they are found. */
    public interface Listener {
        void error(Mistake mistake);

        void warning(Mistake mistake);
    }

    private static final long serialVersionUID = 1;

    private final String code;
    private final transient Location at;
    private final String text;
    private @Nullable String help;

    private Mistake(String code, Location at, String text) {
        super(text, null, false, false);
        this.code = code;
        this.at = at;
        this.text = text;
    }

    Mistake(Location at, String text) {
        this("mml", at, text);
    }

    static Mistake limit(Location at, String text) {
        return new Mistake("limit", at, text);
    }

    Mistake help(@Nullable String advice) {
        help = advice;
        return this;
    }

    public @Nullable String help() {
        return help;
    }

    public String code() {
        return code;
    }

    public Location at() {
        return at;
    }

    public String text() {
        return text;
    }
}
