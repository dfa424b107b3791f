package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import jobcon.assembler.Assembler;
import jobcon.assembler.Options;
import jobcon.assembler.source.Sources;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.vm.analysis.races.Race;
import jobcon.vm.analysis.races.RaceDetector;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The games have no races, and each mistake in {@code hazards/races.asm} is one. */
class RacesTest {
    private static final String HAZARDS = "hazards/races.asm";
    private static final InputRecording TEN_SECONDS = new InputRecording(List.of(), 600, Optional.empty());

    @ParameterizedTest
    @CsvSource({"swarm/main.asm, swarm/demo.input", "druaga/main.asm, druaga/playthrough.input"})
    void aWholeGameIsQuiet(String main, String input) throws FileException {
        assertThat(races(main, Map.of(), InputFile.read(Path.of(input), 0)))
                .extracting(Race::text)
                .isEmpty();
    }

    @Test
    void aJobThatTakesOverFromAnEndedOneIsQuiet() throws FileException {
        InputRecording twoGames =
                InputFile.parse("input", "30 coin\n35\n60 start\n65\n400 left a\n900 up\n3000 end", 0);

        assertThat(races("swarm/main.asm", Map.of(), twoGames))
                .extracting(Race::text)
                .isEmpty();
    }

    @Test
    void aRamTestThatRestoresEachWordIsQuiet() throws FileException {
        InputRecording testMode = InputFile.parse("input", "0 dip=128\n200 end", 0);

        assertThat(races("druaga/main.asm", Map.of(), testMode))
                .extracting(Race::text)
                .isEmpty();
    }

    @Test
    void aHeroWhoIsDrainedBeforeHisFirstFightIsQuiet() throws FileException {
        InputRecording drained = InputFile.read(Path.of("src/test/resources/races/drained-hero.input"), 0);

        assertThat(races("druaga/main.asm", Map.of(), drained))
                .extracting(Race::text)
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"proc-scratch", "paddle", "shooter", "maze"})
    void aSmallCorrectGameIsQuiet(String name) {
        RandomInput player = new RandomInput(1);
        Cartridge game = assemble("src/test/resources/races/" + name + ".asm", Map.of());

        assertThat(races(game, 3000, frame -> player.next()))
                .extracting(Race::text)
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"swarm", "skyraid", "druaga"})
    void aGameOptsOutAtMostThriceAndSaysWhy(String game) throws IOException {
        List<String> reasons = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of(game))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".asm")).toList()) {
                List<String> lines = Files.readAllLines(file);
                for (int i = 1; i < lines.size(); i++) {
                    if (lines.get(i).matches("[^;]*,\\s*racy\\b.*")) {
                        reasons.add(lines.get(i - 1));
                    }
                }
            }
        }
        assertThat(reasons).hasSizeLessThanOrEqualTo(3).allMatch(reason -> reason.startsWith("; Racy, since "));
    }

    @Test
    void withNoMistakeNothingIsLost() {
        assertThat(races(HAZARDS, Map.of(), TEN_SECONDS)).isEmpty();

        Play play = Play.file(Path.of(HAZARDS)).frames(100);
        assertThat(play.value("gold")).isEqualTo(play.value("dug")).isPositive();
        assertThat(play.value("served")).isEqualTo(play.value("ordered")).isEqualTo(2);
        assertThat(play.job("star").x()).isEqualTo(24);
    }

    @ParameterizedTest
    @CsvSource({
        "LOST_UPDATE, gold, panner, miner",
        "LOST_MESSAGE, order, cake_eater, tea_drinker",
        "STALE_JOB, ball.speed, kicker, star"
    })
    void aMistakeGivesOneWarning(Race.Pattern mistake, String variable, String one, String other) {
        assertThat(races(HAZARDS, Map.of("MISTAKE", mistake.name()), TEN_SECONDS))
                .singleElement()
                .satisfies(race -> {
                    assertThat(race.pattern()).isEqualTo(mistake);
                    assertThat(race.write().text()).contains(variable, one, other);
                });
    }

    @Test
    void eachMistakeDoesItsHarm() {
        Play update = mistaken("LOST_UPDATE");
        assertThat(update.value("gold")).isLessThan(update.value("dug"));
        Play message = mistaken("LOST_MESSAGE");
        assertThat(2 * message.value("served"))
                .isEqualTo(message.value("ordered"))
                .isPositive();
        assertThat(mistaken("STALE_JOB").job("star").x()).isGreaterThan(24);
    }

    private static Play mistaken(String mistake) {
        return Play.file(Path.of(HAZARDS), Map.of("MISTAKE", mistake)).frames(100);
    }

    private static List<Race> races(String main, Map<String, String> defines, InputRecording input) {
        return races(assemble(main, defines), input.frames(), input::at);
    }

    private static Cartridge assemble(String main, Map<String, String> defines) {
        return new Assembler()
                .assemble(Path.of(main), Sources.disk(), Options.DEFAULT.withDefines(defines))
                .orThrow();
    }

    private static List<Race> races(Cartridge game, int frames, IntFunction<FrameInput> input) {
        Machine machine = new Machine(game);
        List<Race> races = new ArrayList<>();
        RaceDetector.watch(machine, races::add);
        while (machine.frame() < frames) {
            machine.runFrame(input.apply(machine.frame()));
            assertThat(machine.fault()).isEmpty();
        }
        return races;
    }
}
