package jobcon.assembler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import jobcon.assembler.source.Sources;
import jobcon.assembler.source.StandardLibrary;
import org.junit.jupiter.api.Test;

/** A second expansion, for a macro that is called above its definition, would read the main file again. */
class SingleExpansionTest {
    private static final String MAIN = ".main\n@idle: wait\njmp @idle\n.end\n";

    @Test
    void theLibraryNeedsNoSecondExpansion() {
        String includes = StandardLibrary.FILES.stream()
                .map(file -> ".include \"" + file + "\"\n")
                .collect(Collectors.joining());
        assertThat(expansions(includes + MAIN)).isEqualTo(1);
    }

    @Test
    void onlyAMacroThatMayNotBeDefinedNeedsOne() {
        String caller = MAIN.replace("wait", "rest");
        String macro = ".macro rest\nwait\n.end\n";
        assertThat(expansions(caller + macro)).isEqualTo(1);
        assertThat(expansions(caller + ".if 1\n" + macro + ".end\n")).isEqualTo(2);
    }

    private static int expansions(String source) {
        AtomicInteger reads = new AtomicInteger();
        Sources counted = (file, limit) -> {
            reads.incrementAndGet();
            return source.getBytes(UTF_8);
        };
        new Assembler().assemble(Path.of("main.asm"), counted, Options.DEFAULT).orThrow();
        return reads.get();
    }
}
