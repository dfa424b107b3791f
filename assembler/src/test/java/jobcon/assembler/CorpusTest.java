package jobcon.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Sources;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Assembles each {@code .asm} file under {@code corpus}, and compares the result with the markers in its comments.
 *
 * <ul>
 *   <li>{@code ;rom 02 50} and {@code ;data 01}: together, all of the program ROM and of the data ROM.
 *   <li>{@code ;error code: words}, {@code ;warning ...} and {@code ;note ...}: a diagnostic on this line, whose message
 *       has these words. There may be no other.
 * </ul>
 *
 * <p>Only the files under {@code corpus/proofs} are held to the proofs.
 */
class CorpusTest {
    static final Path RESOURCES = Path.of("src", "test", "resources");
    private static final Pattern MARKER = Pattern.compile("\\s;(\\w+) (.*)$");

    private record Expected(String place, String words) {}

    static List<Path> sourcesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(RESOURCES.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(".asm"))
                    .sorted()
                    .toList();
        }
    }

    @TestFactory
    Stream<DynamicTest> corpus() throws IOException {
        return sourcesIn("corpus").stream()
                .map(file -> DynamicTest.dynamicTest(RESOURCES.relativize(file).toString(), () -> check(file)));
    }

    /** The whole text of the diagnostics of {@code golden/NAME.asm} stands in {@code NAME.txt}. */
    @TestFactory
    Stream<DynamicTest> goldenDiagnostics() throws IOException {
        return sourcesIn("golden").stream()
                .map(file -> DynamicTest.dynamicTest(file.toString(), () -> {
                    Path name = file.getFileName();
                    Sources folder = (path, limit) -> Sources.disk().read(file.resolveSibling(path), limit);
                    String golden =
                            Files.readString(file.resolveSibling(name.toString().replace(".asm", ".txt")));
                    assertThat(new Assembler()
                                    .assemble(name, folder, Options.DEFAULT)
                                    .renderDiagnostics())
                            .isEqualTo(golden);
                }));
    }

    private static void check(Path file) throws IOException {
        Map<String, List<String>> bytes = new HashMap<>();
        List<Expected> expected = new ArrayList<>();
        List<String> lines = Files.readAllLines(file);
        for (int number = 1; number <= lines.size(); number++) {
            Matcher marker = MARKER.matcher(lines.get(number - 1));
            if (!marker.find()) {
                continue;
            }
            String kind = marker.group(1);
            assertThat(kind).as("%s:%d", file, number).isIn("rom", "data", "error", "warning", "note");
            if (kind.equals("rom") || kind.equals("data")) {
                bytes.computeIfAbsent(kind, key -> new ArrayList<>()).add(marker.group(2));
            } else {
                String[] parts = marker.group(2).split(": ", 2);
                expected.add(new Expected(number + " " + kind + " " + parts[0], parts[1]));
            }
        }
        boolean proved = file.startsWith(RESOURCES.resolve("corpus/proofs"));
        Assembly assembly = new Assembler().assemble(file, Sources.disk(), proved ? Options.DEFAULT : Unproved.OPTIONS);
        List<Diagnostic> found = (proved ? assembly.diagnostics() : Unproved.diagnostics(assembly))
                .stream()
                        .sorted(Comparator.comparingInt(
                                diagnostic -> diagnostic.location().line()))
                        .toList();
        assertThat(found.stream().map(CorpusTest::place))
                .as("%s%n%s", file, assembly.renderDiagnostics())
                .containsExactlyElementsOf(
                        expected.stream().map(Expected::place).toList());
        for (int i = 0; i < found.size(); i++) {
            assertThat(found.get(i).message())
                    .as(file.toString())
                    .contains(expected.get(i).words());
        }
        assertThat(assembly.cartridge().isEmpty()).isEqualTo(found.stream().anyMatch(Diagnostic::isError));
        if (!bytes.isEmpty()) {
            Cartridge cartridge = assembly.orThrow();
            assertThat(hex(cartridge.program().rom())).as(file.toString()).isEqualTo(joined(bytes, "rom"));
            assertThat(hex(cartridge.dataRom())).as(file.toString()).isEqualTo(joined(bytes, "data"));
        }
    }

    private static String place(Diagnostic diagnostic) {
        return diagnostic.location().line() + " " + diagnostic.severity().name().toLowerCase(Locale.ROOT) + " "
                + diagnostic.code();
    }

    private static String joined(Map<String, List<String>> bytes, String kind) {
        return String.join(" ", bytes.getOrDefault(kind, List.of()));
    }

    static String hex(ImmutableBytes bytes) {
        return HexFormat.ofDelimiter(" ").withUpperCase().formatHex(bytes.toArray());
    }
}
