package jobcon.assembler.syntax;

import java.util.Locale;

/** The limits that keep any source from exhausting time or memory. The manual lists them. */
public final class BuildLimits {
    public static final int BLOCK_DEPTH = 64;
    public static final int INCLUDE_DEPTH = 32;
    public static final int EXPRESSION_DEPTH = 256;
    /** The depth of an expression including the definitions that it refers to. */
    public static final int EVALUATION_DEPTH = 50_000;

    public static final int REPEAT_COUNT = 65_536;
    public static final int STATEMENTS = 200_000;
    public static final int TOKENS = 2_000_000;
    public static final int LINE_TOKENS = 200_000;
    public static final int FILE_BYTES = 4 << 20;
    public static final int BUILD_BYTES = 32 << 20;
    public static final int ALL_FILE_BYTES = 128 << 20;
    public static final int LINES = 500_000;
    /** The length of a name, a number, or a run of combining accents. */
    public static final int WORD_LENGTH = 255;

    public static final int ERRORS = 1_000;
    /** The number of warnings and notes. */
    public static final int REMARKS = 5_000;

    public static final int STEPS = 20_000_000;

    public static final String TOO_DEEP = "this expression is more than " + EXPRESSION_DEPTH + " levels deep";

    private BuildLimits() {}

    /** Formats a number with thousands separators: {@code 65,536}. */
    public static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
