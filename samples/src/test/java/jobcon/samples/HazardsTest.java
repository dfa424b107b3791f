package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HazardsTest {
    @Test
    void withNoMistakeEveryLaneMoves() {
        Play play = Play.sample("hazards").frames(150).assertPicture("hazards");
        Map<String, Integer> before = Map.of(
                "porter", play.job("porter").x(),
                "driver", play.job("driver").x(),
                "comet", play.job("comet").x());

        play.frames(10);

        before.forEach((kind, x) -> assertThat(play.job(kind).x()).as(kind).isEqualTo(x + 10));
        // The first pass is in frame 1, and the count is first shown in the second.
        assertThat(play.shows(String.format(Locale.ROOT, "%04X", 160 - 2))).isTrue();
        play.frames(600);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stack", "lost-register", "no-yield", "work-area"})
    void aMistakeIsRefusedWithOneError(String proof) {
        Assembly assembly = build(proof, Set.of());

        assertThat(assembly.cartridge()).isEmpty();
        assertThat(assembly.diagnostics()).extracting(Diagnostic::code).containsExactly(proof);
    }

    @Test
    void theProjectsReadmeQuotesARealError() throws IOException {
        String printed = build("lost-register", Set.of()).renderDiagnostics();

        assertThat(Files.readString(Path.of("../README.md")))
                .containsIgnoringNewLines(
                        "MISTAKE=LOST_REGISTER" + printed.replaceAll("hazards.main", "samples/hazards/main") + "```");
    }

    @ParameterizedTest
    @CsvSource({
        "stack, stack overflow, porter",
        "no-yield, watchdog reset, driver",
        "work-area, outside the work area, wind"
    })
    void anAllowedMistakeStopsTheGameAfterASecond(String proof, String cause, String job) {
        Play play = allowed(proof).frames(55);

        assertThatThrownBy(() -> play.frames(20)).hasMessageContainingAll(cause, "job " + job);
    }

    @Test
    void theScreenOwnsUpToTheWatchdog() {
        Play play = allowed("no-yield");
        assertThatThrownBy(() -> play.frames(75)).hasMessageContaining("watchdog");

        assertThat(play.frames(2).shows("THE WATCHDOG RESET THE MACHINE")).isTrue();
    }

    @Test
    void anAllowedLostRegisterShowsThePoison() {
        assertThat(allowed("lost-register").frames(10).shows("DEAD")).isTrue();
    }

    private static Play allowed(String proof) {
        return Play.of(build(proof, Set.of(proof)).orThrow());
    }

    private static Assembly build(String proof, Set<String> allowed) {
        String mistake = proof.toUpperCase(Locale.ROOT).replace('-', '_');
        Options options = Options.DEFAULT.withDefines(Map.of("MISTAKE", mistake));
        return new Assembler().assemble(Path.of("hazards/main.asm"), Sources.disk(), options.withAllowed(allowed));
    }
}
