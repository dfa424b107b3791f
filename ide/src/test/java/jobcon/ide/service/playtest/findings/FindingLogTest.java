package jobcon.ide.service.playtest.findings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import jobcon.assembler.Assembler;
import jobcon.cli.Invocation;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.machine.ConsoleButton;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Snapshot;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.engine.FrameDriver;
import jobcon.vm.engine.FrameListener;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each bug needs five frames with A held. The input that finds it is 400 frames of noise. */
class FindingLogTest {
    private static final String GAME = """
            .var    held:  byte
            .var    zero:  byte
            .var    table: byte[5]
            .var    score: byte
            .job    scorer, resident
            @turn:  inc     [score]
                    nop
                    yield
                    jmp     @turn
            .end
            .job    player, resident
            @turn:  yield
                    if [PAD1] & PAD_A
                        inc     [held]
                    end
                    jmp     @turn if [held] < 5
                    mov     b, [held]
                    %s
                    jmp     @turn
            .end
            .main
                    spawn   scorer
                    spawn   player
            @frame: %s
                    dispatch
                    wait
                    jmp     @frame
            .end
            """;
    private static final int FIRST_BUG_LINE = 18;
    private static final InputRecording NOISE = noise();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FAULT    | 6  | 3 | division by zero | div b, [zero]
            CHECK    | 6  | 3 | check failed     | check [held] < 5
            BOUNDS   | 6  | 0 | [bounds]         | mov a, [table+b]
            FAULT    | 66 | 3 | stuck job        | @spin: add b, 2 / jmp @spin if b != 0
            WATCHDOG | 14 | 3 | watchdog reset   | @spin: add b, 2 / jmp @spin if b != 0
            OVERRUN  | 6  | 0 | overruns: 1      | @spin: fill LAYER0, 0, 4096 / inc b / jmp @spin if b != 0
            RACE     | 7  | 0 | [lost-update]    | mov a, [score] / push a / yield / pop a / add a, 9 / mov [score], a
            """)
    void aFindingHasItsLineAndAShortInputThatReplays(
            FindingKind kind, int frames, int status, String message, String bug) throws Exception {
        Cartridge game = build(bug, kind == FindingKind.WATCHDOG ? "mov [WATCHDOG], 1" : "nop");

        List<Finding> found = findings(game, () -> false);

        assertThat(found).extracting(Finding::kind).containsExactly(kind);
        Finding finding = found.get(0);
        assertThat(finding.line().map(SourceLine::line)).get().isIn(guiltyLines(kind));
        assertThat(finding.input().frames()).isEqualTo(frames);
        assertThat(finding.input().changes())
                .allMatch(change -> (change.input().pad1() & ~ConsoleButton.A.bit()) == 0)
                .allMatch(change -> change.input().pad2() == 0 && change.input().dip() == 0);
        assertThat(lineAtMoment(game, finding)).isEqualTo(finding.line());
        Invocation run = replay(finding);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(message);
    }

    @Test
    void aFileNamesItsFindingAndCarriesBlankSavedData() throws Exception {
        Finding finding =
                findings(build("mov a, [table+b]", "nop"), () -> false).get(0);

        assertThat(FindingFile.text(finding)).startsWith("; finding: bounds main.asm:18\n");
        assertThat(FindingFile.text(finding)).contains("\nversion 1\nsaved 00\n");
        assertThat(finding.fileName()).isEqualTo("bounds-main-18.input");
    }

    @Test
    void afterAStopTheInputIsVerifiedButNotShortened() throws Exception {
        Finding finding = findings(build("div b, [zero]", "nop"), () -> true).get(0);

        for (int frame = 0; frame < finding.input().frames(); frame++) {
            assertThat(finding.input().at(frame)).isEqualTo(NOISE.at(frame));
        }
        assertThat(replay(finding).status()).isEqualTo(3);
    }

    @Test
    void aSightingThatPowerOnDoesNotShowIsDroppedAndMayBeSeenAgain() throws Exception {
        Cartridge game = build("div b, [zero]", "nop");
        Sighting sighting = sightings(game).get(0);
        FindingLog log = new FindingLog(game, SourcePaths.AS_RECORDED, () -> false);

        assertThat(log.confirm(sighting, InputFile.parse("idle", "400 end", 0))).isEmpty();
        assertThat(log.confirm(sighting, NOISE)).isPresent();
        assertThat(log.isNew(sighting)).isFalse();
    }

    @Test
    void aSlowStartIsNoOverrun() throws Exception {
        Cartridge game =
                build("nop", "times 60, b\n fill LAYER0, 0, 4096\n end\n @idle: wait\n jmp @idle if [zero] == 0");

        assertThat(sightings(game)).isEmpty();
    }

    @Test
    void theGoalsRecordingEndsWhereTheGoalHoldsAndKeepsChosenSwitches() throws Exception {
        Cartridge game = build("nop", "nop");
        int held = game.debugInfo().variable("held").orElseThrow().address();
        FindingLog log = new FindingLog(game, SourcePaths.AS_RECORDED, () -> false);
        log.keepSwitches();

        InputRecording goal = log.goalRecording(NOISE, machine -> machine.peek(held) == 3);

        assertThat(InputFile.format(goal)).isEqualTo("version 1\nsaved 00\n0 dip=$5A\n1 a\n4 end\n");
    }

    /** A hang may be noticed at any line of its loop. */
    private static List<Integer> guiltyLines(FindingKind kind) {
        return switch (kind) {
            case FAULT, WATCHDOG -> List.of(FIRST_BUG_LINE, FIRST_BUG_LINE + 1);
            case RACE -> List.of(FIRST_BUG_LINE + 5);
            case CHECK, BOUNDS, OVERRUN -> List.of(FIRST_BUG_LINE);
        };
    }

    private Cartridge build(String bug, String eachFrame) throws IOException {
        String source = GAME.formatted(bug.replace(" / ", "\n "), eachFrame);
        return Assembler.assemble(Files.writeString(folder.resolve("main.asm"), source))
                .orThrow();
    }

    private Invocation replay(Finding finding) throws Exception {
        Path file = folder.resolve(finding.fileName());
        FindingFile.write(file, finding);
        return Invocation.jobcon(Stream.of(
                        "run",
                        folder.resolve("main.asm"),
                        "--headless",
                        "--input",
                        file,
                        finding.kind().runOption())
                .filter(word -> !word.equals(""))
                .toArray());
    }

    private static Optional<SourceLine> lineAtMoment(Cartridge game, Finding finding) {
        Machine machine = new Machine(game);
        new FrameDriver(finding.input()::at, new FrameListener() {}).runTo(machine, finding.moment());
        return machine.debugPort().callStack().get(0).ownLine();
    }

    private static List<Finding> findings(Cartridge game, BooleanSupplier stopRequested) {
        FindingLog log = new FindingLog(game, SourcePaths.AS_RECORDED, stopRequested);
        sightings(game).forEach(sighting -> log.confirm(sighting, NOISE));
        return log.findings();
    }

    private static List<Sighting> sightings(Cartridge game) {
        Machine machine = new Machine(game);
        Snapshot powerOn = machine.snapshot();
        Detectors detectors = new Detectors(machine);
        boolean running = true;
        while (running && machine.frame() < NOISE.frames()) {
            running = detectors.runFrame(NOISE.at(machine.frame()));
        }
        List<Sighting> sightings = new ArrayList<>(detectors.drain());
        sightings.addAll(new RaceSampler(game).replay(powerOn, NOISE::at, NOISE.frames()));
        return sightings;
    }

    private static InputRecording noise() {
        Random random = new Random(1);
        List<InputRecording.Change> changes = new ArrayList<>();
        for (int frame = 0; frame < 400; frame++) {
            int pad = random.nextInt(1024) & ~ConsoleButton.A.bit() | (frame % 50 == 49 ? ConsoleButton.A.bit() : 0);
            InputRecording.append(
                    changes, frame, new FrameInput(pad, random.nextInt(1024), random.nextBoolean(), 0x5A, false));
        }
        return new InputRecording(changes, 400, Optional.empty());
    }
}
