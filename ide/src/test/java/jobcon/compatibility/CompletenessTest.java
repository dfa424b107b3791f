package jobcon.compatibility;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.eval.BuiltinFunction;
import jobcon.assembler.facts.SymbolIndex.Entry;
import jobcon.assembler.facts.SymbolIndex.Kind;
import jobcon.assembler.syntax.Directive;
import jobcon.cli.Invocation;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.file.TextFile;
import jobcon.spec.isa.AddressingMode;
import jobcon.spec.isa.InstructionDecoder;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.BuiltinName;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SpriteField;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * The releases' folders together use everything in today's tables. So whatever is added needs a use in the folder of the
 * release that adds it.
 */
class CompletenessTest {
    private static final Path LIBRARY = Path.of("../assembler/src/main/resources/std");
    private static final Pattern STRING_OR_COMMENT = Pattern.compile("'.'|\"(\\\\.|[^\"\\\\\n])*\"|;.*");

    private static final List<Assembly> BUILDS = new ArrayList<>();
    private static String code = "";

    /** Only the programs whose cartridges are kept count. */
    @BeforeAll
    static void readThePrograms() throws IOException {
        for (Release release : Release.all()) {
            for (Path file : release.files()) {
                if (file.endsWith("game.cart")) {
                    BUILDS.add(Assembler.assemble(file.resolveSibling("main.asm")));
                } else if (file.toString().endsWith(".asm")
                        && !file.startsWith(release.folder().resolve("flags"))) {
                    String text = TextFile.decode(Files.readAllBytes(file)).text();
                    code += STRING_OR_COMMENT.matcher(text).replaceAll("");
                }
            }
        }
    }

    @Test
    void everyDirective() {
        assertThat(found("(?m)(?:^|\\s)(\\.\\w+)", code))
                .containsAll(Stream.of(Directive.values()).map(Directive::text).toList());
    }

    @Test
    void everyFunction() {
        assertThat(found("(\\w+)\\(", code))
                .containsAll(Stream.of(BuiltinFunction.values())
                        .map(BuiltinFunction::text)
                        .toList());
    }

    @Test
    void everyBuiltInNameAndMnemonic() {
        assertThat(found("(\\w+)", code))
                .containsAll(BuiltinName.ALL.stream().map(BuiltinName::name).toList())
                .containsAll(Stream.of(Operation.values())
                        // The assembler writes this one, so it is checked with the opcodes.
                        .filter(operation -> operation != Operation.ENTER)
                        .flatMap(operation -> operation.spellings().stream())
                        .toList());
        assertThat(found("spr\\.(\\w+)", code))
                .containsAll(
                        Stream.of(SpriteField.values()).map(SpriteField::text).toList());
    }

    @Test
    void everyOpcodeAndOperandMode() {
        Set<Integer> opcodes = new HashSet<>();
        Set<AddressingMode> modes = new HashSet<>();
        for (Assembly build : BUILDS) {
            Cartridge cartridge = build.orThrow();
            IntUnaryOperator rom = address -> cartridge.program().rom().get(address - MemoryMap.ROM);
            cartridge.debugInfo().spans().stream().filter(StatementSpan::code).forEach(span -> {
                opcodes.add(rom.applyAsInt(span.address()));
                modes.addAll(modesAt(rom, span.address()));
            });
        }
        for (Operation operation : Operation.values()) {
            int last = operation.opcode() + (operation.sized() || operation.hasShortForm() ? 1 : 0);
            assertThat(opcodes).as(operation.syntax()).contains(operation.opcode(), last);
        }
        assertThat(modes).containsAll(AddressingMode.ALL);
    }

    @Test
    void everyPublicNameOfTheLibrary() throws IOException {
        Set<String> used = BUILDS.stream()
                .flatMap(CompletenessTest::publicNames)
                .filter(entry ->
                        entry.uses().stream().anyMatch(use -> !use.file().isLibrary()))
                .map(CompletenessTest::fullName)
                .collect(toSet());
        String includes;
        try (Stream<Path> files = Files.list(LIBRARY)) {
            includes = files.map(file -> ".include \"std/" + file.getFileName() + "\"\n")
                    .collect(joining());
        }
        assertThat(publicNames(Assembler.assemble(includes)).map(CompletenessTest::fullName))
                .isNotEmpty()
                .isSubsetOf(used);
    }

    @Test
    void everyCommandAndItsFlags() {
        List<Step> steps = Release.all().stream()
                .flatMap(release -> Step.allOf(release).stream())
                .toList();
        String help = Invocation.jobcon("--help").out();
        Set<String> commands = found("(?m)^  ([a-z]+)  ", help);
        assertThat(commands).contains("run");
        for (String command : commands) {
            String uses = text(steps.stream().filter(step -> step.arguments().contains(command)));
            assertThat(uses).as(command).isNotEmpty();
            assertThat(flags(uses + " -h --help"))
                    .as(command)
                    .containsAll(flags(Invocation.jobcon(command, "--help").out()));
        }
        assertThat(flags(text(steps.stream()))).containsAll(flags(help));
    }

    private static String text(Stream<Step> steps) {
        return steps.map(step -> step.line() + " " + String.join(" ", step.outcomes()))
                .collect(joining(" "));
    }

    private static Set<String> flags(String text) {
        return found("[\\s\\[](--[a-z-]+|-[A-Za-z])", text);
    }

    private static Set<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(toSet());
    }

    private static List<AddressingMode> modesAt(IntUnaryOperator rom, int address) {
        List<AddressingMode> modes = new ArrayList<>();
        int at = address + 1;
        for (OperandRole role : InstructionDecoder.decode(rom, address)
                .orElseThrow()
                .instruction()
                .operation()
                .roles()) {
            if (role == OperandRole.TABLE) {
                at += 3;
            } else if (role != OperandRole.TARGET) {
                int first = rom.applyAsInt(at);
                AddressingMode mode = AddressingMode.ALL.stream()
                        .filter(each -> first >= each.first() && first < each.first() + each.count())
                        .findFirst()
                        .orElseThrow();
                modes.add(mode);
                at += 1 + mode.extraBytes();
            }
        }
        return modes;
    }

    private static Stream<Entry> publicNames(Assembly build) {
        return build.symbols().entries().stream()
                .filter(entry -> entry.definition().file().isLibrary())
                .filter(entry -> entry.owner().isEmpty() || entry.kind() == Kind.FIELD)
                .filter(entry -> !fullName(entry).matches("(.*\\.)?[_@].*"));
    }

    private static String fullName(Entry entry) {
        return entry.owner().isEmpty() ? entry.name() : entry.owner() + "." + entry.name();
    }
}
