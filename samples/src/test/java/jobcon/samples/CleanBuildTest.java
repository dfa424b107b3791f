package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CleanBuildTest {
    private static final Set<String> SWITCH_STACKS = Set.of("kernel", "monitor");
    private static final Pattern WAIVER = Pattern.compile("(?im)^[^;\"\\n]*\\.allow\\b.*");

    @ParameterizedTest
    @MethodSource("jobcon.samples.DisassemblyTest#samples")
    void aSampleNeedsNoWarningAndNoWaiver(Path main) throws IOException {
        Assembly assembly = Assembler.assemble(main);

        assertThat(assembly.renderDiagnostics()).isEmpty();
        if (SWITCH_STACKS.contains(main.getName(0).toString())) {
            return;
        }
        for (Path file : assembly.files()) {
            if (file.toString().endsWith(".asm") && Files.exists(file)) {
                assertThat(Files.readString(file)).as("%s", file).doesNotContainPattern(WAIVER);
            }
        }
    }
}
