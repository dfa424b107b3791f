package jobcon.ide.service.playtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.playtest.PlaytestService.State;
import jobcon.ide.service.playtest.findings.Finding;
import jobcon.ide.service.playtest.findings.FindingFile;
import jobcon.ide.service.playtest.findings.FindingKind;
import jobcon.ide.service.project.WorkspaceTestBase;
import jobcon.spec.file.FileException;
import jobcon.vm.debug.model.ExpressionException;
import jobcon.vm.history.Replayer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The test's thread is the workspace's. */
@Timeout(120)
class PlaytestServiceTest extends WorkspaceTestBase {
    /** Holding A runs the statement that takes the place of BUG. */
    private static final String GAME = """
            .var    never: byte
            .var    table: byte[4]
            .var    score: byte
            .job    counter, resident
                    loop
                        inc     [score]
                        yield
                    end
            .end
            .job    player, resident
                    loop
                        mov     b, [score]
                        push    b
                        yield
                        pop     b
                        if [PAD1] & PAD_A
                            BUG
                        end
                        if [never]
                            mov     [table], 9
                        end
                    end
            .end
            .main
                    spawn   counter
                    spawn   player
                    loop
                        wait
                        dispatch
                    end
            .end
            """;

    private static final int BUG_LINE = 17;
    private static final int UNREACHED_LINE = 20;
    private static final String OUT_OF_BOUNDS = "mov [table+b], 1";
    private static final PlaytestOptions UNTIL_STOPPED =
            PlaytestOptions.defaults().withThreads(1);

    private PlaytestService service;
    private TextBuffer source;

    @AfterEach
    void closeService() {
        service.close();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"BOUNDS | " + OUT_OF_BOUNDS, "RACE | mov [score], b", "CHECK | check [score] == 0"})
    void aSavedFindingLeadsToItsInstructionAfterAnEditAndToNothingOnceFixed(FindingKind kind, String bug)
            throws Exception {
        playUntil(kind, bug);
        NamedInput input = saveAndRead(kind);

        InputReplay moved = replay(input, "; A new first line.\n" + GAME.replace("BUG", bug));
        assertThat(moved.found().orElseThrow().line().orElseThrow().line()).isEqualTo(BUG_LINE + 1);
        if (kind != FindingKind.CHECK) {
            assertThat(nextLine(moved)).isEqualTo(BUG_LINE + 1);
        }

        InputReplay fixed = replay(input, GAME.replace("BUG", "nop"));
        assertThat(fixed.found()).isEmpty();
        assertThat(fixed.summary()).contains("it causes no");
    }

    @Test
    void anOverrunLeadsIntoTheSlowLoop() throws Exception {
        String slow = "mov x, 30000\n@spin: dec x\nbne @spin";
        playUntil(FindingKind.OVERRUN, slow);
        NamedInput input = saveAndRead(FindingKind.OVERRUN);

        assertThat(nextLine(replay(input, GAME.replace("BUG", slow)))).isBetween(BUG_LINE, BUG_LINE + 2);
        assertThat(replay(input, GAME.replace("BUG", "nop")).found()).isEmpty();
    }

    @Test
    void theResultsStayAndAreMarkedOnceTheSourceChanges() throws Exception {
        playUntil(FindingKind.BOUNDS, OUT_OF_BOUNDS);
        assertThat(service.status().orElseThrow().lines().files().get(desk.main))
                .containsEntry(BUG_LINE, true)
                .containsEntry(UNREACHED_LINE, false);
        assertThat(service.isOutdated()).isFalse();

        build(GAME.replace("BUG", "nop"));
        assertThat(service.isOutdated()).isTrue();
        assertThat(service.findings()).extracting(Finding::kind).contains(FindingKind.BOUNDS);

        build(GAME.replace("BUG", OUT_OF_BOUNDS));
        assertThat(service.isOutdated()).isFalse();
    }

    @Test
    void findingsComeWhileItRunsAndClosingTheProjectEndsIt() throws Exception {
        LoadedGame game = open(OUT_OF_BOUNDS);
        service.start(game, UNTIL_STOPPED);
        desk.until(() -> !service.findings().isEmpty());
        assertThatThrownBy(() -> service.start(game, UNTIL_STOPPED.withGoal("[unknown] == 1")))
                .isInstanceOf(ExpressionException.class);
        assertThat(service.state()).isEqualTo(State.RUNNING);

        workspace.closeProject();
        assertThat(service.state()).isEqualTo(State.NOT_STARTED);
        assertThat(service.findings()).isEmpty();

        // Playtests run one after another, so this one ends only if the first has.
        service.start(game, UNTIL_STOPPED.withGoal("[score] == 5"));
        desk.until(() -> service.state() == State.ENDED);
        assertThat(service.goal()).isPresent();
    }

    private LoadedGame open(String bug) throws FileException {
        source = desk.open(GAME.replace("BUG", bug));
        service = new PlaytestService(workspace);
        return build(source.text());
    }

    private void playUntil(FindingKind kind, String bug) throws FileException, ExpressionException {
        LoadedGame game = open(bug);
        service.start(game, UNTIL_STOPPED);
        desk.until(() -> service.findings().stream().anyMatch(finding -> finding.kind() == kind));
        service.stop();
        desk.until(() -> service.state() == State.ENDED);
    }

    private LoadedGame build(String text) {
        source.setText(text);
        return LoadedGame.of(desk.await(workspace.builds().current())).orElseThrow();
    }

    private NamedInput saveAndRead(FindingKind kind) throws FileException {
        Path file = desk.folder.resolve("bug.input");
        FindingFile.write(
                file,
                service.findings().stream()
                        .filter(finding -> finding.kind() == kind)
                        .findFirst()
                        .orElseThrow());
        return NamedInput.read(file);
    }

    private InputReplay replay(NamedInput input, String text) {
        return InputReplay.of(build(text).cartridge(), input, frame -> true).orElseThrow();
    }

    /** The line of the instruction that is next at the replay's focus. */
    private static int nextLine(InputReplay replay) {
        Replayer replayer = new Replayer(replay.playback().past());
        replayer.goTo(replay.focus());
        return replayer.machine()
                .debugPort()
                .callStack()
                .get(0)
                .ownLine()
                .orElseThrow()
                .line();
    }
}
