package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Correct programs that a careless proof would refuse. A new one is a file beside the others. */
class IdiomsTest {
    static List<Path> idioms() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/idioms"))) {
            return files.filter(file -> file.toString().endsWith(".asm"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("idioms")
    void buildsInSilenceAndRunsToItsResult(Path idiom) {
        assertThat(Play.file(idiom).frames(60).value("result")).isEqualTo(42);
    }
}
