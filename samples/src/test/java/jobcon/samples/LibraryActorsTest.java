package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CoversLibrary("jobs")
class LibraryActorsTest {
    private static final String KINDS = """
            .job slime, sprite, group = 2
            @idle: yield
            jmp @idle
            .end
            .job bat, sprite, group = 4
            @idle: yield
            jmp @idle
            .end
            """;
    /** They take slots 17 to 20. */
    private static final String CROWD = "spawn slime\nspawn bat\nspawn slime\nspawn bat\n";

    @ParameterizedTest
    @CsvSource({"first_of bat, 18", "first_in 6, 17", "first_in 8, 255"})
    void theFirstJobIsFound(String statement, int slot) {
        Probe.Result found = new Probe("jobs", KINDS, CROWD, statement).run();

        assertThat(found.a()).isEqualTo(slot);
        assertThat(found.carry()).isEqualTo(slot == 255);
    }

    @Test
    void aKindIsCountedAndEnded() {
        Probe count = new Probe("jobs", KINDS, CROWD, "unless_fewer bat, b, @else");
        assertThat(count.withD(3).carry()).isFalse();
        assertThat(count.withD(2).carry()).isTrue();

        Probe kill = new Probe("jobs", KINDS, CROWD, "kill_all slime");
        kill.run();
        assertThat(kill.play().jobs("slime")).isEmpty();
        assertThat(kill.play().jobs("bat")).hasSize(2);
    }
}
