package jobcon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jobcon.cli.Invocation.jobcon;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code jobcon playtest}: its reports, files and statuses. */
class PlaytestCommandTest {
    private static final String GAME = """
            .var steps: byte
            .var rooms: byte[3]
            .var spare: byte
                    .progress [steps]
            .main
                    loop
                        wait
                        inc     [steps] if [PAD1] & PAD_RIGHT && [steps] < 3
                        if [DIP] & 1
                            mov     b, [steps]
                            mov     [rooms+b], 1
                        end
                        if [steps] == 4
                            inc     [spare]
                        end
                        mov     [spare], 0
                    end
            .end
            """;

    @TempDir
    Path folder;

    private Path source;
    private Path out;

    @BeforeEach
    void writeGame() throws IOException {
        source = Files.writeString(folder.resolve("main.asm"), GAME);
        out = folder.resolve("playtest");
    }

    private Invocation playtest(Object... options) {
        return jobcon(Stream.concat(Stream.of("playtest", folder, "--frames", 3000, "--threads", 1), Stream.of(options))
                .toArray());
    }

    @Test
    void aFindingHasItsLineAndAFileThatReplays() {
        Invocation result = playtest("--dip", 1);

        Path file = out.resolve("bounds-main-11.input");
        assertThat(result.status()).isEqualTo(3);
        assertThat(result.out())
                .startsWith(source + ":11: error: ")
                .contains("replay: jobcon run ", file.toString(), "--headless --bounds\n")
                .endsWith("1 error, 0 warnings\n");
        assertThat(jobcon("run", folder, "--input", file, "--headless", "--bounds")
                        .err())
                .contains(source + ":11", "[bounds]");
    }

    @Test
    void aCleanGameGetsItsCoverageAndNoFolder() {
        Path lcov = folder.resolve("lcov.info");
        Invocation result = playtest("--dip", 0, "--coverage", lcov);

        assertThat(result.status()).isZero();
        assertThat(result.out())
                .contains("lines never reached:\n  " + source + ":10 in main: 10-11, 14\n", "progress: 3\n")
                .containsPattern("covered: \\d+ of \\d+ instructions\n");
        assertThat(result.out() + result.err()).doesNotContain("\r");
        assertThat(lcov).content().contains("DA:7,1\n", "DA:14,0\n");
        assertThat(out).doesNotExist();
    }

    @Test
    void aGoalIsRecordedOrGivesStatus4() {
        assertThat(playtest("--dip", 0, "--goal", "steps == 4").status()).isEqualTo(4);
        assertThat(out).doesNotExist();

        for (int steps : new int[] {2, 3}) {
            assertThat(playtest("--dip", 0, "--goal", "steps == " + steps).status())
                    .isZero();
            assertThat(jobcon("run", folder, "--headless", "--input", out.resolve("goal.input"), "--print", "steps")
                            .out())
                    .isEqualTo("steps = " + steps + "\n");
        }
    }

    @Test
    void onlyFilesOfAnEarlierPlaytestAreReplaced() throws IOException {
        Files.createDirectory(out);
        Path own = Files.writeString(out.resolve("bounds-main-11.input"), "5 end\n");
        Path ownGoal = Files.writeString(out.resolve("goal.input"), "6 end\n");

        playtest("--dip", 1);
        playtest("--dip", 1);
        Invocation refused = playtest("--goal", "steps == 3");

        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("no playtest wrote it");
        assertThat(own).hasContent("5 end\n");
        assertThat(ownGoal).hasContent("6 end\n");
        assertThat(out.toFile().list())
                .containsExactlyInAnyOrder("bounds-main-11.input", "bounds-main-11-2.input", "goal.input");
    }

    @Test
    void aTerminalShowsProgress() {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();

        Main.run(Terminal.interactive(screen, screen), "playtest", folder.toString(), "--frames", "500", "--dip", "0");

        assertThat(screen.toString(UTF_8)).containsPattern("\r\\d+ s, [\\d,]+ frames, \\d+% covered, 0 findings");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--dip 1", "--dip 0 --goal steps==2"})
    void aTerminalSaysWhenAnInputIsShortened(String options) {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        Stream<String> command = Stream.of("playtest", folder.toString(), "--frames", "3000");

        Main.run(
                Terminal.interactive(screen, screen),
                Stream.concat(command, Stream.of(options.split(" "))).toArray(String[]::new));

        assertThat(screen.toString(UTF_8)).contains("0 findings, shortening an input");
    }

    @Test
    void aHintWithoutAValueIsNotShownAsZero() throws IOException {
        Files.writeString(source, """
                .job    boss, sprite
                .var    hp: byte
                        exit
                .end
                        .progress [DIP], -[boss.hp]
                .main
                        loop
                            wait
                            spawn   boss if [DIP]
                            dispatch
                        end
                .end
                """);

        assertThat(playtest("--dip", 0).out()).contains("progress: 0, none\n");
    }

    @Test
    void anOpeningInputThatEndsTheGameGetsAWarning() throws IOException {
        Files.writeString(source, """
                .main
                        loop
                            wait
                            check   !([PAD1] & PAD_A)
                        end
                .end
                """);
        Path fatal = Files.writeString(folder.resolve("fatal.input"), "5 a\n9 end\n");
        Path harmless = Files.writeString(folder.resolve("harmless.input"), "5 b\n9 end\n");

        Invocation result = playtest("--from", fatal);

        assertThat(result.status()).isEqualTo(3);
        assertThat(result.err()).contains(fatal + ": warning: play ended within this input");
        assertThat(playtest("--from", harmless).err()).doesNotContain("warning");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --frames 0             | --frames takes 1 or more, not 0
            --seed x               | x is not a whole number
            --seconds 99999999999  | 99999999999 is too large
            --seconds -1           | --seconds takes 1 or more, not -1
            --frames 5 --seconds 5 | not both
            --threads 0            | --threads takes 1 to 256, not 0
            --dip 256              | --dip takes a number from 0 to 255
            --goal stepz==1        | --goal, column 1
            """)
    void badValuesAreRefused(String options, String message) {
        Invocation result = jobcon(Stream.concat(Stream.of("playtest", folder), Stream.of(options.split(" ")))
                .toArray());

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }
}
