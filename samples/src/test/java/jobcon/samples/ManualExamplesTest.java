package jobcon.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Sources;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Every {@code asm} block of the manual and the README builds with no error or warning. A block with a {@code .main}
 * stands as it is, and is run; one whose first line is {@code ; in a job} is put in a sprite job; any other is
 * top-level text.
 */
class ManualExamplesTest {
    private static final Path MANUAL = Path.of("../spec/manual");
    private static final Path README = Path.of("../README.md");
    /** Holds the files that examples name. */
    private static final Path FILES = Path.of("src/test/resources/manual");

    private static final int FRAMES = 200;
    private static final Pattern MAIN = Pattern.compile("^\\s*\\.main\\b", Pattern.MULTILINE);
    private static final String EMPTY_MAIN = ".main\n@idle: wait\njmp @idle\n.end\n";

    private record Example(Path page, int line, String text) {
        boolean whole() {
            return MAIN.matcher(text).find();
        }

        /** The program, with each line at its number in the page, so that a diagnostic points there. */
        String program() {
            String above = "\n".repeat(line - 1);
            if (text.startsWith("; in a job")) {
                return above + ".job example, sprite\n" + text + "exit\n.end\n" + EMPTY_MAIN;
            }
            return above + "\n" + text + (whole() ? "" : EMPTY_MAIN);
        }
    }

    @TestFactory
    Stream<DynamicTest> examples() throws IOException {
        List<Example> examples = new ArrayList<>();
        try (Stream<Path> manual = Files.list(MANUAL)) {
            for (Path page : Stream.concat(manual.sorted(), Stream.of(README).filter(Files::exists))
                    .toList()) {
                if (page.toString().endsWith(".md")) {
                    examples.addAll(examplesOf(page));
                }
            }
        }
        assertThat(examples).isNotEmpty();
        return examples.stream()
                .map(example -> dynamicTest(example.page().getFileName() + ":" + example.line(), () -> check(example)));
    }

    private static void check(Example example) {
        Path main = FILES.resolve(example.page().getFileName());
        Sources sources = Sources.disk().with(Map.of(main, example.program().getBytes(UTF_8)));
        Assembly assembly = new Assembler().assemble(main, sources, Options.DEFAULT);
        assertThat(assembly.diagnostics())
                .withFailMessage(assembly::renderDiagnostics)
                .allMatch(diagnostic -> diagnostic.severity() == Diagnostic.Severity.NOTE);
        if (example.whole()) {
            Play.of(assembly.orThrow()).frames(FRAMES);
        }
    }

    private static List<Example> examplesOf(Path page) throws IOException {
        List<String> lines = Files.readAllLines(page);
        List<Example> examples = new ArrayList<>();
        for (int fence = 0; fence < lines.size(); fence++) {
            if (lines.get(fence).strip().equals("```asm")) {
                List<String> body = lines.stream()
                        .skip(fence + 1L)
                        .takeWhile(line -> !line.strip().equals("```"))
                        .toList();
                examples.add(
                        new Example(page, fence + 1, String.join("\n", body).stripLeading() + "\n"));
            }
        }
        return examples;
    }
}
