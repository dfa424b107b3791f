package jobcon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jobcon.cli.Invocation.jobcon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Presses Tab in a real bash. */
class CompletionTest {
    private static final String PRESS_TAB = """
            source completion
            COMP_LINE=$1 COMP_WORDS=($1)
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _complete_jobcon 2>/dev/null
            printf '%s\\n' "${COMPREPLY[@]}"
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "jobcon as, asm",
        "jobcon run --headl, --headless",
        "jobcon new game --from dru, druaga",
        "jobcon asm --allow lost, lost-register",
        "jobcon dis ga, game.cart"
    })
    void completes(String typed, String wanted) throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/bin/bash")), "completion is tested in bash, and there is none");
        Files.writeString(folder.resolve("completion"), jobcon("completion").out());
        Files.createFile(folder.resolve("game.cart"));

        Process bash = new ProcessBuilder(List.of("/bin/bash", "-c", PRESS_TAB, "bash", typed))
                .directory(folder.toFile())
                .start();

        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).lines())
                .containsExactly(wanted);
    }
}
