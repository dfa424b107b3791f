package jobcon.ide.service.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import jobcon.assembler.Assembler;
import jobcon.ide.service.playtest.findings.Finding;
import jobcon.ide.service.playtest.findings.FindingKind;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.Machine;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaytestTest {
    /** A corridor of rooms. Each is left by its own direction, any other leads back to the first, and the last has a bug. */
    private static final String CORRIDOR = """
            .var    room:  byte
            .var    none:  byte
            .var    table: byte[4]
            exits:  .byte   PAD_UP, PAD_LEFT, PAD_DOWN, PAD_UP, PAD_RIGHT, PAD_LEFT, PAD_UP, PAD_DOWN, PAD_RIGHT, PAD_UP
            .job    walker, resident
                    loop
                        sleep   16
                        mov     d, [PAD1]
                        and     b, PAD_UP | PAD_DOWN | PAD_LEFT | PAD_RIGHT
                        continue if zero
                        mov     a, [room]
                        if b == [exits+a]
                            inc     [room]
                        else
                            mov     [room], 0
                        end
                    until [room] == sizeof(exits)
                    mov     b, [room]
                    mov     [table+b], 1
                    yield
                    div     [room], [none]
                    exit
            .end
            .main
                    spawn   walker
                    loop
                        dispatch
                        wait
                    end
            .end
            """;

    private static final String HINT = "        .progress [room]\n";
    private static final PlaytestOptions SHORT =
            PlaytestOptions.defaults().withThreads(2).withFrames(60_000);

    @TempDir
    Path folder;

    @Test
    void findsABugThatRandomPlayMisses() throws Exception {
        Cartridge game = build(CORRIDOR + HINT);
        assertThat(run(game, SHORT).findings())
                .extracting(Finding::kind)
                .containsExactly(FindingKind.BOUNDS, FindingKind.FAULT);
        assertThat(run(game, SHORT.withRandomPlay(true)).findings()).isEmpty();
    }

    @Test
    void findsItWithoutHints() throws Exception {
        assertThat(run(build(CORRIDOR), SHORT.withFrames(150_000)).findings())
                .extracting(Finding::kind)
                .contains(FindingKind.FAULT);
    }

    @Test
    void theThreadsChangeNothing() throws Exception {
        Cartridge platformGame = Assembler.assemble(Path.of("../samples/tutorial/11-playtest/main.asm"))
                .orThrow();
        for (Cartridge game : List.of(build(CORRIDOR + HINT), platformGame)) {
            PlaytestOptions options =
                    SHORT.withFrames(game.equals(platformGame) ? 6_000 : 60_000).withMemoryCap(4 << 20);
            PlaytestResult one = run(game, options.withThreads(1));
            PlaytestResult three = run(game, options.withThreads(3));
            assertThat(three.findings()).isEqualTo(one.findings());
            assertThat(three.progress())
                    .usingRecursiveComparison()
                    .withEqualsForType(BitSet::equals, BitSet.class)
                    .ignoringFields("elapsed", "furthestInput")
                    .isEqualTo(one.progress());
            assertThat(one.progress().frames()).isEqualTo(options.frames());
        }
    }

    @Test
    void theArchiveStaysUnderItsCap() throws Exception {
        Cartridge game = build(CORRIDOR + HINT);
        long cap = run(game, SHORT).progress().archiveBytes() / 3;
        PlaytestProgress capped = run(game, SHORT.withMemoryCap(cap)).progress();
        assertThat(capped.archiveBytes()).isBetween(cap / 2, cap);
        assertThat(replay(game, capped.furthestInput().get()).snapshot()).isEqualTo(capped.furthest());
    }

    @Test
    void aGoalGuidesTheSearchFromAGivenInput() throws Exception {
        Cartridge game = build(CORRIDOR);
        InputRecording from = InputFile.parse("from", "version 1\n0 up\n30 left\n60 end\n", 0);
        PlaytestResult result = run(game, SHORT.withFrom(from).withGoal("([room] + 1) * 2 >= 20 && [none] == 0"));
        Machine machine = replay(game, result.goal().orElseThrow());
        assertThat(machine.peek(game.debugInfo().variable("room").orElseThrow().address()))
                .isEqualTo(9);
        assertThat(result.progress().furthestInput().get().changes())
                .startsWith(from.changes().get(0), from.changes().get(1));
    }

    @Test
    void usesTheSecondPadTheCoinAndTheSwitchesUnlessTheyAreFixed() throws Exception {
        Cartridge game = build("""
                .main
                        loop
                            wait
                        until [PAD2] & PAD_Y && [COIN] && [DIP] & 32
                        check   0, "all three"
                        loop
                            wait
                        end
                .end
                """);
        assertThat(run(game, SHORT).findings()).extracting(Finding::kind).containsExactly(FindingKind.CHECK);
        assertThat(run(game, SHORT.withDip(1)).findings()).isEmpty();
    }

    @Test
    void pressesSeveralMenuButtonsAtOnce() throws Exception {
        Cartridge game = build("""
                .main
                        loop
                            wait
                        until [PAD1] & PAD_START && [PAD2] & PAD_START
                        check   0, "both players are ready"
                        loop
                            wait
                        end
                .end
                """);

        assertThat(run(game, SHORT).findings()).extracting(Finding::kind).containsExactly(FindingKind.CHECK);
    }

    @Test
    void findsADeathOnTheLastScreenWithoutHints() throws Exception {
        Cartridge game = build("""
                .var    screen: byte
                .var    lives:  byte
                .var    air:    byte
                restarts: .byte 0, 1, 2, 3, 4           ; the sixth screen has none
                .job    runner, sprite
                        mov     [spr.tile], 'R'
                        loop
                            yield
                            add     [spr.x], 2 if [PAD1] & PAD_RIGHT
                            if [air]
                                dec     [air]
                            elif [PAD1] & PAD_A
                                mov     [air], 20
                            end
                            if [air] <= 2 && [spr.x] >= 100 && [spr.x] < 124
                                mov     [spr.x], 0
                                mov     b, [screen]
                                dec     [lives]
                                break if zero
                                mov     [screen], [restarts+b]
                            elif [spr.x] >= 250
                                mov     [spr.x], 0
                                inc     [screen]
                            end
                        until [screen] == 6
                        exit
                .end
                .main
                        mov     [lives], 3
                        spawn   runner
                        loop
                            wait
                            dispatch
                        end
                .end
                """);

        assertThat(run(game, SHORT.withFrames(500_000)).findings())
                .extracting(Finding::kind)
                .containsExactly(FindingKind.BOUNDS);
    }

    private Cartridge build(String source) throws Exception {
        return Assembler.assemble(Files.writeString(folder.resolve("main.asm"), source))
                .orThrow();
    }

    private static PlaytestResult run(Cartridge game, PlaytestOptions options) throws Exception {
        return new Playtest(game, SourcePaths.AS_RECORDED, options).run(PlaytestListener.NONE);
    }

    private static Machine replay(Cartridge game, InputRecording input) {
        Machine machine = new Machine(game);
        while (machine.frame() < input.frames()) {
            machine.runFrame(input.at(machine.frame()));
        }
        return machine;
    }
}
