package jobcon.assembler.syntax;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The table of directives. Block matching, expansion, highlighting, completion, hover and formatting all read it. A row
 * gives the usage, nesting, layout, manual link, help text, and any keywords and {@code options=}.
 */
public enum Directive {
    // spotless:off
    MAIN("", Nesting.TOP_LEVEL, Layout.MARGIN, "language.md#blocks", "Where the machine starts."),
    INTERRUPT("vblank | timer", Nesting.TOP_LEVEL, Layout.MARGIN, "cpu.md#interrupts", "An interrupt handler.", "vblank timer"),
    PROC("name [, system]", Nesting.TOP_LEVEL, Layout.MARGIN, "language.md#blocks", "A procedure. A system one runs on the dispatcher's stack.", "system"),
    JOB("name, sprite | resident [, options]", Nesting.TOP_LEVEL, Layout.MARGIN, "language.md#blocks", "A kind of job. The options are id, sprites and group.", "sprite resident id= sprites= group="),
    TEST("\"name\" [, options]", Nesting.TOP_LEVEL, Layout.MARGIN, "tests.md#writing-a-test", "A test, which runs in place of .main and is not in the cartridge. The options are input and frames.", "input= frames="),
    DATA("name", Nesting.TOP_LEVEL, Layout.MARGIN, "language.md#the-data-rom", "A block of the data ROM, which load copies in."),
    STRUCT("name", Nesting.BLOCK, Layout.MARGIN, "language.md#variables-and-structs", "A type made of fields."),
    MACRO("name parameter [= default], ...", Nesting.BLOCK, Layout.MARGIN, "language.md#macros-repeats-and-conditions", "Lines that are put wherever the name starts a statement."),
    REPEAT("count [, counter]", Nesting.TRANSPARENT, Layout.MARGIN, "language.md#macros-repeats-and-conditions", "Repeats its lines. The counter starts at 0."),
    IF("condition", Nesting.TRANSPARENT, Layout.MARGIN, "language.md#macros-repeats-and-conditions", "Keeps its lines if the condition is not 0."),
    ELIF("condition", Nesting.BRANCH, Layout.MARGIN, "language.md#macros-repeats-and-conditions", "A further branch of an .if."),
    ELSE("", Nesting.BRANCH, Layout.MARGIN, "language.md#macros-repeats-and-conditions", "The last branch of an .if."),
    END("", Nesting.END, Layout.MARGIN, "language.md#blocks", "Closes a block."),
    VAR("name: type [, saved] [, racy]", Nesting.NONE, Layout.ALIGNED, "language.md#variables-and-structs", "A variable in RAM, or a field of a struct or sprite job.", "byte word saved racy"),
    USE("struct", Nesting.NONE, Layout.MARGIN, "language.md#variables-and-structs", "Takes in the fields of a struct or sprite job. In a proc, says how its caller's work area starts."),
    ENUM("[name:] FIRST, SECOND, ...", Nesting.BLOCK, Layout.MARGIN, "language.md#enums", "Numbers names from 0."),
    ALLOW("proof, ...", Nesting.NONE, Layout.MARGIN, "proofs.md#waivers", "Waives a proof for this block."),
    TILES("name [, \"file.png\"] [, options]", Nesting.BLOCK, Layout.ALIGNED, "assets.md#tiles", "Tiles from a picture, or from the rows of pixels below.", "size= width= height= margin= spacing= palette= at= transparent= reduce"),
    PALETTE("name, $RRGGBB, ... | \"file.png\"", Nesting.NONE, Layout.ALIGNED, "assets.md#palettes", "A palette.", "at= zero= transparent= first="),
    MAP("name, \"file.tmx\" [, sheet] [, options]", Nesting.NONE, Layout.ALIGNED, "maps.md", "A map from Tiled or a picture, with its tiles and palettes; or the cells for a sheet.", "layer= base= transparent= reduce"),
    OBJECTS("name, \"file.tmx\" [, layer = \"name\"]", Nesting.NONE, Layout.ALIGNED, "objects.md", "Jobs to spawn, from the object layers of a Tiled map.", "layer="),
    PALETTEMAP("name, sheet", Nesting.NONE, Layout.ALIGNED, "assets.md#sheets-with-many-colours", "A byte for each picture of a sheet: its palette."),
    PIXELS("\"row\"", Nesting.NONE, Layout.INDENTED, "assets.md#tiles", "A row of a sheet: a hexadecimal digit for each pixel, or a dot."),
    MUSIC("\"file.mml\"", Nesting.NONE, Layout.INDENTED, "music.md#mml-files", "The tunes and effects of an MML file."),
    TUNE("name, \"mml\", ...", Nesting.NONE, Layout.ALIGNED, "music.md", "A tune, with a string for each voice."),
    EFFECT("name, \"mml\", ... [, priority = n]", Nesting.NONE, Layout.ALIGNED, "music.md", "A sound effect.", "priority="),
    ENVELOPE("name, \"levels\"", Nesting.NONE, Layout.ALIGNED, "music.md#waves-and-envelopes", "An envelope for the MML below it."),
    WAVE("name, \"levels\"", Nesting.NONE, Layout.ALIGNED, "music.md#waves-and-envelopes", "A wave for the MML below it."),
    BYTE("value, ...", Nesting.NONE, Layout.INDENTED, "language.md#data", "Puts bytes in the ROM."),
    WORD("value, ...", Nesting.NONE, Layout.INDENTED, "language.md#data", "Puts words in the ROM, low byte first."),
    TEXT("\"text\", ...", Nesting.NONE, Layout.INDENTED, "language.md#data", "A byte for each character, with nothing added at the end."),
    TABLE("target, ...", Nesting.NONE, Layout.INDENTED, "language.md#data", "Addresses for an indexed jmp or call."),
    FILL("count [, value]", Nesting.NONE, Layout.INDENTED, "language.md#data", "So many bytes of a value, or of 0."),
    ALIGN("n [, value]", Nesting.NONE, Layout.INDENTED, "language.md#data", "Bytes up to the next multiple of n."),
    INCBIN("\"file\" [, offset [, length]]", Nesting.NONE, Layout.INDENTED, "language.md#data", "The bytes of a file."),
    CHARMAP("[\"characters\", first]", Nesting.NONE, Layout.INDENTED, "language.md#data", "Gives characters their codes in the strings after it."),
    INCLUDE("\"file\"", Nesting.NONE, Layout.INDENTED, "language.md#includes", "Reads a file, once."),
    TITLE("\"name\"", Nesting.NONE, Layout.INDENTED, "language.md#blocks", "The name that the player shows."),
    SAVEID("\"id\"", Nesting.NONE, Layout.INDENTED, "language.md#blocks", "Names the saved data, so that it outlives a rebuild."),
    CONTROL("buttons, \"name\" [, player = 1 | 2 | both]", Nesting.NONE, Layout.INDENTED, "language.md#naming-the-controls", "Says what buttons do, such as PAD_A or COIN. Players are shown only the named controls.", "player="),
    ORDER("slot | kind", Nesting.NONE, Layout.INDENTED, "jobs.md#order", "The order of turns in a pass.", "slot kind"),
    MACHINE("revision", Nesting.NONE, Layout.INDENTED, "machine.md#revisions", "The revision of the machine that the program needs."),
    TARGETS("target, ...", Nesting.NONE, Layout.INDENTED, "language.md#prover-annotations", "Everywhere that the indirect jmp, call or become above may go."),
    MOVE("destination, source, ...", Nesting.NONE, Layout.INDENTED, "language.md#loading-arguments", "Moves several values at once: each source is read as it was before."),
    PROGRESS("value, ...", Nesting.NONE, Layout.INDENTED, "playtest.md#hints", "Tells playtest how far the player has come. Greater is further, and the first value counts most."),
    POSITION("value, ...", Nesting.NONE, Layout.INDENTED, "playtest.md#hints", "Tells playtest where the player is. Different values are different places."),
    ASSERT("condition [, message...]", Nesting.NONE, Layout.INDENTED, "language.md#macros-repeats-and-conditions", "An error if the condition is 0."),
    ERROR("message...", Nesting.NONE, Layout.INDENTED, "language.md#macros-repeats-and-conditions", "An error."),
    WARNING("message...", Nesting.NONE, Layout.INDENTED, "language.md#macros-repeats-and-conditions", "A warning."),
    PRINT("message...", Nesting.NONE, Layout.INDENTED, "language.md#macros-repeats-and-conditions", "A note in the build's output.");
    // spotless:on

    public enum Nesting {
        NONE,
        /** Opens a block that cannot be nested, so meeting one shows that an earlier {@code .end} is missing. */
        TOP_LEVEL,
        /** Opens a block. {@link TokenizedLine#nesting} knows the one-line forms of {@code .enum} and {@code .tiles}. */
        BLOCK,
        /** Opens a block whose lines belong to the enclosing block. */
        TRANSPARENT,
        /** Starts another branch of an {@code .if}. */
        BRANCH,
        END;

        public boolean opensBlock() {
            return this == TOP_LEVEL || this == BLOCK || this == TRANSPARENT;
        }
    }

    /** Where the formatter puts a directive. */
    public enum Layout {
        MARGIN,
        /** At the margin, with the text after the name aligned across consecutive lines. */
        ALIGNED,
        /** In the column of the instructions. */
        INDENTED
    }

    private static final Map<String, Directive> BY_TEXT =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Directive::text, directive -> directive));

    private final String usage;
    private final Nesting nesting;
    private final Layout layout;
    private final String manual;
    private final String help;
    private final String words;

    Directive(String usage, Nesting nesting, Layout layout, String manual, String help) {
        this(usage, nesting, layout, manual, help, "");
    }

    Directive(String usage, Nesting nesting, Layout layout, String manual, String help, String words) {
        this.usage = usage;
        this.nesting = nesting;
        this.layout = layout;
        this.manual = manual;
        this.help = help;
        this.words = words;
    }

    public static @Nullable Directive named(String text) {
        return BY_TEXT.get(text.toLowerCase(Locale.ROOT));
    }

    /** The name in lower case, with its dot. */
    public String text() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** A synopsis of the arguments; empty if there are none. */
    public String usage() {
        return usage;
    }

    public Nesting nesting() {
        return nesting;
    }

    public Layout layout() {
        return layout;
    }

    /** The manual's page and anchor. */
    public String manual() {
        return manual;
    }

    public String help() {
        return help;
    }

    /** Whether the first argument is a name that the directive defines. */
    public boolean definesName() {
        return usage.startsWith("name");
    }

    /** Whether it may name a file that the IDE can open. */
    boolean readsFile() {
        return usage.contains("\"file") && this != INCBIN;
    }

    /** The words that have a fixed meaning among the arguments. */
    public List<String> keywords() {
        return Arrays.stream(words.split(" "))
                .filter(word -> !word.isEmpty() && !word.endsWith("="))
                .toList();
    }

    /** The keys of the {@code key = value} arguments. */
    public List<String> options() {
        return Arrays.stream(words.split(" "))
                .filter(word -> word.endsWith("="))
                .map(word -> word.replace("=", ""))
                .toList();
    }
}
