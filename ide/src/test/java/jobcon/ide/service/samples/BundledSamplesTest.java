package jobcon.ide.service.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.WINDOWS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import jobcon.assembler.Assembler;
import jobcon.assembler.Options;
import jobcon.assembler.source.Sources;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.io.TempDir;

class BundledSamplesTest {
    private static final BundledSamples SAMPLES = BundledSamples.load();

    @TempDir
    private Path temp;

    private Cartridge create(String sample, String folder) throws FileException, IOException {
        String source = Files.readString(SAMPLES.copy(sample, temp.resolve(folder)));
        return new Assembler()
                .assemble(Path.of("main.asm"), Sources.of(Map.of("main.asm", source)), Options.DEFAULT)
                .cartridge()
                .orElseThrow();
    }

    @Test
    void projectsOfOneNameShareTheirTitleButNotTheirSavedData() throws FileException, IOException {
        Cartridge first = create("hello", "one/Moon Base");
        Cartridge second = create("hello", "two/Moon Base");
        assertThat(first.title()).isEqualTo("Moon Base").isEqualTo(second.title());
        assertThat(first.saveId()).startsWith("moon-base-").isNotEqualTo(second.saveId());
    }

    @Test
    void aCopyUnderTheSamplesNameAndATutorialStepKeepTheirTitles() throws FileException, IOException {
        assertThat(create("hello", "hello").title()).isEqualTo("Hello");
        assertThat(SAMPLES.copy("tutorial/01-sprite", temp.resolve("mine")))
                .content()
                .contains("\"Acorn Run\"");
    }

    @Test
    @DisabledOnOs(value = WINDOWS, disabledReason = "Windows allows none of these names")
    void anyFolderNameGivesAProjectThatBuilds() throws FileException, IOException {
        assertThat(create("hello", "a \"b\" \\n $1; {c}").title()).isEqualTo("a \"b\" \\n $1; {c}");
        assertThat(create("hello", " two\n\tlines ").title()).isEqualTo("two lines");
        assertThat(create("hello", "  ").title()).isEqualTo("Hello");
    }
}
