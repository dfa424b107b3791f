package jobcon.spec;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static jobcon.spec.ManualTables.code;
import static jobcon.spec.ManualTables.hex;
import static jobcon.spec.ManualTables.row;
import static jobcon.spec.ManualTables.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import jobcon.spec.isa.AddressingMode;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.BuiltinName;
import jobcon.spec.machine.ConsoleButton;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SpriteField;

/** The cheat sheet's tables: every name that the manual's tables explain, a family to a row. */
final class CheatSheet {
    private static final String BETWEEN = " · ";

    private CheatSheet() {}

    static String instructions() {
        return table(
                "kind | instructions",
                families(
                        Stream.of(Operation.values()),
                        operation -> operation.group().name().toLowerCase(Locale.ROOT),
                        CheatSheet::instruction));
    }

    static String operands() {
        return table(
                "operand | written", families(AddressingMode.ALL.stream(), CheatSheet::family, CheatSheet::operand));
    }

    static String io() {
        return table(
                "part | names",
                Stream.of(
                                families(
                                        Stream.of(IoRegister.values()),
                                        CheatSheet::family,
                                        register -> sized(register.name(), register.size())),
                                families(
                                        Stream.of(ConsoleButton.values()),
                                        button -> "pad bits",
                                        button -> code("PAD_" + button)),
                                families(
                                        Stream.of(SpriteField.values()),
                                        field -> "sprite",
                                        field -> sized("spr." + field.text(), field.size())))
                        .flatMap(rows -> rows));
    }

    static String memory() {
        SortedMap<Integer, String> regions = new TreeMap<>(Map.of(
                MemoryMap.RAM, "variables",
                MemoryMap.SCRATCH_WORK_AREA, "scratch",
                MemoryMap.IO, "I/O",
                MemoryMap.ROM, "program ROM"));
        BuiltinName.ALL.stream()
                .filter(name -> name.kind() == BuiltinName.Kind.REGION)
                .forEach(name -> regions.put(name.value(), name.name()));
        return regions.entrySet().stream()
                .map(region -> code("$" + hex(region.getKey(), 4)) + "&nbsp;" + region.getValue())
                .collect(joining(BETWEEN, "", "\n"));
    }

    /** A branch's name does not say when it is taken, so that is cut from its help. */
    private static String instruction(Operation operation) {
        if (operation.group() != Operation.Group.BRANCH) {
            return code(operation.syntax());
        }
        String condition = operation.help().replaceAll("^.*, for |^Branches (if |on )?|[,:.].*", "");
        return code(String.join("/", operation.spellings())) + "&nbsp;" + condition;
    }

    private static String operand(AddressingMode mode) {
        return mode.operand().apply(mode.least()) instanceof Operand.Reg reg
                ? sized(reg.register())
                : code(mode.syntax());
    }

    private static String family(AddressingMode mode) {
        Operand operand = mode.operand().apply(mode.least());
        if (operand instanceof Operand.Value || operand instanceof Operand.Reg) {
            return "value";
        }
        if (mode.syntax().matches("\\[(me|spr).*")) {
            return "this job's";
        }
        return mode.syntax().matches(".*\\+[abd]]") ? "indexed" : "memory";
    }

    private static String family(IoRegister register) {
        Map<IoRegister, String> starts = new TreeMap<>(Map.of(
                IoRegister.PAD1, "input",
                IoRegister.FRAME, "system",
                IoRegister.JOB_PAUSE, "jobs",
                IoRegister.BACKDROP, "picture",
                IoRegister.VOICE_PITCH, "sound"));
        return starts.entrySet().stream()
                .filter(start -> start.getKey().address() <= register.address())
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .getValue();
    }

    private static String sized(Register register) {
        return sized(register.text(), register.size());
    }

    private static String sized(String name, OperandSize size) {
        return size == OperandSize.WORD ? "**" + code(name) + "**" : code(name);
    }

    private static <T> Stream<String> families(Stream<T> all, Function<T, String> family, Function<T, String> text) {
        Map<String, List<String>> rows = all.collect(groupingBy(family, LinkedHashMap::new, mapping(text, toList())));
        return rows.entrySet().stream()
                .map(each ->
                        row(each.getKey(), each.getValue().stream().distinct().collect(joining(BETWEEN))));
    }
}
