package jobcon.spec;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jobcon.spec.isa.AddressingMode;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.BuiltinName;
import jobcon.spec.machine.DefaultPalettes;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.SpriteField;
import jobcon.spec.machine.VideoSpec;
import jobcon.spec.machine.Waveform;

/** The manual's generated tables, as Markdown. */
final class ManualTables {
    private ManualTables() {}

    static String named(String name) {
        return switch (name) {
            case "registers" ->
                table(
                        "name | address | size | access | meaning",
                        Stream.of(IoRegister.values()).map(ManualTables::ioRegister));
            case "regions" -> builtins(BuiltinName.Kind.REGION);
            case "constants" -> builtins(BuiltinName.Kind.CONSTANT);
            case "cpu-registers" ->
                table(
                        "register | holds",
                        Stream.of(Register.values()).map(register -> row(code(register.text()), register.help())));
            case "instructions" ->
                Stream.of(Operation.Group.values())
                        .map(ManualTables::instructions)
                        .collect(Collectors.joining("\n"));
            case "modes" ->
                table(
                        "mode | more bytes | operand | n",
                        AddressingMode.ALL.stream().map(ManualTables::mode));
            case "colours" ->
                table(
                        "colour | word | shown as",
                        IntStream.range(1, VideoSpec.COLOURS_PER_PALETTE).mapToObj(ManualTables::colour));
            case "sprite-fields" ->
                table(
                        "field | offset | size | meaning",
                        Stream.of(SpriteField.values())
                                .map(field -> row(
                                        code("spr." + field.text()),
                                        field.offset(),
                                        field.size().text(),
                                        field.help())));
            case "waves" ->
                table(
                        "name | value | plays | levels",
                        Stream.of(Waveform.values())
                                .map(wave ->
                                        row(code("WAVE_" + wave), wave.ordinal(), wave.help(), code(wave.steps()))));
            case "brief-instructions" -> CheatSheet.instructions();
            case "brief-operands" -> CheatSheet.operands();
            case "brief-io" -> CheatSheet.io();
            case "brief-memory" -> CheatSheet.memory();
            default -> throw new IllegalArgumentException("no table named " + name);
        };
    }

    private static String ioRegister(IoRegister register) {
        String access = register.access().name().toLowerCase(Locale.ROOT).replace("_", ", ");
        return row(
                code(register.name()),
                code("$" + hex(register.address(), 4)),
                register.size().text(),
                access,
                register.help());
    }

    private static String builtins(BuiltinName.Kind kind) {
        return table(
                "name | value | meaning",
                BuiltinName.ALL.stream()
                        .filter(name -> name.kind() == kind)
                        .map(name -> row(code(name.name()), code(number(name.value())), name.help())));
    }

    private static String instructions(Operation.Group group) {
        String title = group.name().charAt(0) + group.name().substring(1).toLowerCase(Locale.ROOT);
        return "### " + title + "\n\n"
                + table(
                        "instruction | opcode | flags | extra | effect",
                        Stream.of(Operation.values())
                                .filter(operation -> operation.group() == group)
                                .map(ManualTables::instruction));
    }

    private static String instruction(Operation operation) {
        String opcodes = hex(operation.opcode(), 2);
        if (operation.sized() || operation.hasShortForm()) {
            opcodes += " " + hex(operation.opcode() + 1, 2);
        }
        String flags = operation.flagsSet().stream().map(CpuFlag::name).collect(Collectors.joining(" "));
        return row(code(operation.syntax()), opcodes, flags, extraCycles(operation), operation.help());
    }

    private static String extraCycles(Operation operation) {
        if (operation == Operation.PUSH || operation == Operation.POP) {
            return "1 or 2: its size";
        }
        if (operation.cyclesPerByte() > 0) {
            return operation.cyclesPerByte() + " a byte";
        }
        return operation.extraCycles() == 0 ? "" : Integer.toString(operation.extraCycles());
    }

    private static String mode(AddressingMode mode) {
        String codes =
                hex(mode.first(), 2) + (mode.count() == 1 ? "" : " to " + hex(mode.first() + mode.count() - 1, 2));
        String range = mode.least() == mode.greatest() ? "" : number(mode.least()) + " to " + number(mode.greatest());
        return row(codes, mode.extraBytes(), code(mode.syntax()), range);
    }

    private static String colour(int index) {
        int colour = DefaultPalettes.colour(0, index);
        return row(index, code("$" + hex(colour, 4)), code("$" + hex(VideoSpec.rgb(colour), 6)));
    }

    static String table(String header, Stream<String> rows) {
        List<String> lines = new ArrayList<>(List.of(row(header), "|" + " --- |".repeat(header.split("\\|").length)));
        rows.forEach(lines::add);
        return String.join("\n", lines) + "\n";
    }

    static String row(Object... cells) {
        return Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |"));
    }

    static String code(String text) {
        return text.isEmpty() ? "" : "`" + text + "`";
    }

    private static String number(int value) {
        return value > 512 ? "$" + hex(value, 4) : Integer.toString(value);
    }

    static String hex(int value, int digits) {
        return String.format(Locale.ROOT, "%0" + digits + "X", value);
    }
}
