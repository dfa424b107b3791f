package jobcon.ide.service.language;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The directives: how each is written and laid out, what it does, and where the manual has it. */
public enum Directive {
    // spotless:off
    MAIN("", Shape.OUTER_BLOCK, "language.md#blocks", "Where the machine starts."),
    INTERRUPT("vblank | timer", Shape.OUTER_BLOCK, "cpu.md#interrupts", "An interrupt handler."),
    PROC(
            "name [, system]",
            Shape.OUTER_BLOCK,
            "language.md#blocks",
            "A procedure. A system one runs on the dispatcher's stack."),
    JOB(
            "name, sprite | resident [, options]",
            Shape.OUTER_BLOCK,
            "language.md#blocks",
            "A kind of job. The options are id, sprites and group."),
    DATA("name", Shape.OUTER_BLOCK, "language.md#the-data-rom", "A block of the data ROM, which load copies in."),
    STRUCT("name", Shape.BLOCK, "language.md#variables-and-structs", "A type made of fields."),
    MACRO(
            "name parameter [= default], ...",
            Shape.BLOCK,
            "language.md#macros-repeats-and-conditions",
            "Lines that are put wherever the name starts a statement."),
    REPEAT(
            "count [, counter]",
            Shape.BLOCK,
            "language.md#macros-repeats-and-conditions",
            "Repeats its lines. The counter starts at 0."),
    IF(
            "condition",
            Shape.BLOCK,
            "language.md#macros-repeats-and-conditions",
            "Keeps its lines if the condition is not 0."),
    ELIF("condition", Shape.MARGIN, "language.md#macros-repeats-and-conditions", "A further branch of an .if."),
    ELSE("", Shape.MARGIN, "language.md#macros-repeats-and-conditions", "The last branch of an .if."),
    END("", Shape.MARGIN, "language.md#blocks", "Closes a block."),
    VAR(
            "name: type [, saved] [, racy]",
            Shape.MARGIN,
            "language.md#variables-and-structs",
            "A variable in RAM, or a field of a struct or sprite job."),
    USE(
            "struct",
            Shape.MARGIN,
            "language.md#variables-and-structs",
            "Takes in the fields of a struct or sprite job. In a proc, says how its caller's work area starts."),
    ENUM("[name:] FIRST, SECOND, ...", Shape.MARGIN, "language.md#enums", "Numbers names from 0."),
    ALLOW("proof, ...", Shape.MARGIN, "proofs.md#waivers", "Waives a proof for this block."),
    TILES(
            "name [, \"file.png\"] [, options]",
            Shape.MARGIN,
            "assets.md#tiles",
            "Tiles from a picture, or from the rows of pixels below."),
    PALETTE("name, $RRGGBB, ... | \"file.png\"", Shape.MARGIN, "assets.md#palettes", "A palette."),
    MAP(
            "name, \"file.tmx\", sheet [, options]",
            Shape.MARGIN,
            "assets.md#maps",
            "The cells of a layer, from Tiled or CSV."),
    PALETTEMAP(
            "name, sheet",
            Shape.MARGIN,
            "assets.md#sheets-with-many-colours",
            "A byte for each picture of a sheet: its palette."),
    PIXELS(
            "\"row\"",
            Shape.INDENTED,
            "assets.md#tiles",
            "A row of a sheet: a hexadecimal digit for each pixel, or a dot."),
    MUSIC("\"file.mml\"", Shape.INDENTED, "music.md#mml-files", "The tunes and effects of an MML file."),
    TUNE("name, \"mml\", ...", Shape.MARGIN, "music.md", "A tune, with a string for each voice."),
    EFFECT("name, \"mml\", ... [, priority = n]", Shape.MARGIN, "music.md", "A sound effect."),
    ENVELOPE("name, \"levels\"", Shape.MARGIN, "music.md#waves-and-envelopes", "An envelope for the MML below it."),
    WAVE("name, \"levels\"", Shape.MARGIN, "music.md#waves-and-envelopes", "A wave for the MML below it."),
    BYTE("value, ...", Shape.INDENTED, "language.md#data", "Puts bytes in the ROM."),
    WORD("value, ...", Shape.INDENTED, "language.md#data", "Puts words in the ROM, low byte first."),
    TEXT(
            "\"text\", ...",
            Shape.INDENTED,
            "language.md#data",
            "A byte for each character, with nothing added at the end."),
    TABLE("target, ...", Shape.INDENTED, "language.md#data", "Addresses for an indexed jmp or call."),
    FILL("count [, value]", Shape.INDENTED, "language.md#data", "So many bytes of a value, or of 0."),
    ALIGN("n [, value]", Shape.INDENTED, "language.md#data", "Bytes up to the next multiple of n."),
    INCBIN("\"file\" [, offset [, length]]", Shape.INDENTED, "language.md#data", "The bytes of a file."),
    CHARMAP(
            "[\"characters\", first]",
            Shape.INDENTED,
            "language.md#data",
            "Gives characters their codes in the strings after it."),
    INCLUDE("\"file\"", Shape.INDENTED, "language.md#includes", "Reads a file, once."),
    TITLE("\"name\"", Shape.INDENTED, "language.md#blocks", "The name that the player shows."),
    SAVEID("\"id\"", Shape.INDENTED, "language.md#blocks", "Names the saved data, so that it outlives a rebuild."),
    CONTROL(
            "buttons, \"name\" [, player = 1 | 2 | both]",
            Shape.INDENTED,
            "language.md#naming-the-controls",
            "Says what buttons do, such as PAD_A or COIN. Players are shown only the named controls."),
    ORDER("slot | kind", Shape.INDENTED, "jobs.md#order", "The order of turns in a pass."),
    MACHINE("revision", Shape.INDENTED, "machine.md#revisions", "The revision of the machine that the program needs."),
    TARGETS(
            "target, ...",
            Shape.INDENTED,
            "language.md#speaking-to-the-prover",
            "Everywhere that the indirect jmp, call or become above may go."),
    MOVE(
            "destination, source, ...",
            Shape.INDENTED,
            "language.md#loading-arguments",
            "Moves several values at once: each source is read as it was before."),
    ASSERT(
            "condition [, message...]",
            Shape.INDENTED,
            "language.md#macros-repeats-and-conditions",
            "An error if the condition is 0."),
    ERROR("message...", Shape.INDENTED, "language.md#macros-repeats-and-conditions", "An error."),
    WARNING("message...", Shape.INDENTED, "language.md#macros-repeats-and-conditions", "A warning."),
    PRINT("message...", Shape.INDENTED, "language.md#macros-repeats-and-conditions", "A note in the build's output.");
    // spotless:on

    enum Shape {
        /** Opens a block that stands only at top level. */
        OUTER_BLOCK,
        BLOCK,
        MARGIN,
        /** Stands in the column of the instructions. */
        INDENTED
    }

    private static final Map<String, Directive> BY_TEXT =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Directive::text, directive -> directive));

    final String arguments;
    final Shape shape;
    final String manual;
    final String help;

    Directive(String arguments, Shape shape, String manual, String help) {
        this.arguments = arguments;
        this.shape = shape;
        this.manual = manual;
        this.help = help;
    }

    static Optional<Directive> named(String text) {
        return Optional.ofNullable(BY_TEXT.get(text.toLowerCase(Locale.ROOT)));
    }

    public String text() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** Whether its first argument is the name of what it makes. */
    boolean definesName() {
        return arguments.startsWith("name");
    }

    /** The words that mean something of their own among its arguments. */
    List<String> keywords() {
        return switch (this) {
            case INTERRUPT -> List.of("vblank", "timer");
            case PROC -> List.of("system");
            case JOB -> List.of("sprite", "resident");
            case VAR -> List.of("byte", "word", "saved", "racy");
            case ORDER -> List.of("slot", "kind");
            default -> List.of();
        };
    }

    /** What may be set among its arguments, as in {@code size = 16}. */
    List<String> options() {
        return switch (this) {
            case JOB -> List.of("group", "id", "sprites");
            case TILES -> List.of("size", "palette", "at", "transparent");
            case MAP -> List.of("layer", "base");
            case EFFECT -> List.of("priority");
            default -> List.of();
        };
    }
}
