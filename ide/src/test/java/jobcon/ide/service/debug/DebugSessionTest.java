package jobcon.ide.service.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.debug.expression.WatchValue;
import jobcon.ide.service.project.Workspace;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.file.UserFolders;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.model.StepKind;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.history.edit.LiveEditStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Drives a session with no window, as a debug adapter would. The test's thread is the workspace's. */
@Timeout(value = 2, unit = TimeUnit.MINUTES)
class DebugSessionTest {
    private static final String SOURCE = """
            .var    score: byte
            .main
                    mov     [score], 5
            @loop:  add     [score], 2
                    wait
                    jmp     @loop
            .end
            """;
    private static final int ADD_LINE = 4;

    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private final List<String> failures = new ArrayList<>();

    @Test
    void buildsStopsReadsStepsEditsAndHotSwaps(@TempDir Path folder) throws Exception {
        Path main = Files.writeString(folder.resolve("main.asm"), SOURCE);
        Path home = folder.resolve(".home");
        Client client = new Client();
        try (Workspace workspace = new Workspace(new UserFolders(home, home), tasks::add);
                DebugSession session = new DebugSession(workspace, client)) {
            DebugModel model = session.model();
            workspace.openProject(main);
            workspace.breakpoints().add(main, ADD_LINE);

            new ProjectGameLoader(workspace, client).load(game -> session.start(game, debugger -> {}));
            runUntil(() -> model.stop().isPresent());
            assertThat(model.stop().orElseThrow().reason()).isEqualTo(StopEvent.Reason.BREAKPOINT);
            assertThat(lineOfStop(session)).isEqualTo(ADD_LINE);
            assertThat(score(model).number()).isEqualTo(5);

            model.post(debugger -> debugger.step(StepKind.OVER));
            runUntil(() -> lineOfStop(session) == ADD_LINE + 1);
            assertThat(score(model).number()).isEqualTo(7);

            assertThat(ValueEdits.apply(model, score(model).location().orElseThrow(), "score * 2", failures::add))
                    .isTrue();
            int address = session.game()
                    .orElseThrow()
                    .cartridge()
                    .debugInfo()
                    .variable("score")
                    .orElseThrow()
                    .address();
            runUntil(() -> model.view().orElseThrow().byteAt(address) == 14);

            List<LiveEditStatus> news = new ArrayList<>();
            session.onEditNews(news::add);
            LoadedGame before = session.game().orElseThrow();
            TextBuffer buffer = workspace.buffer(main);
            buffer.setText("; One line more.\n" + SOURCE.replace("[score], 2", "[score], 30"));
            runUntil(() -> !news.isEmpty() && !model.game().orElseThrow().equals(before));
            assertThat(news).hasOnlyElementsOfType(LiveEditStatus.Swapped.class);

            // The breakpoint has followed its statement, and the variable has kept its value.
            model.post(Debugger::resume);
            runUntil(() -> lineOfStop(session) == ADD_LINE + 1
                    && model.stop().orElseThrow().reason() == StopEvent.Reason.BREAKPOINT);
            model.post(debugger -> debugger.step(StepKind.OVER));
            runUntil(() -> lineOfStop(session) == ADD_LINE + 2);
            assertThat(score(model).number()).isEqualTo(14 + 30);

            session.stop();
            assertThat(model.view()).isEmpty();
        }
    }

    private static WatchValue score(DebugModel model) throws Exception {
        return model.evaluate("score", model.view().orElseThrow());
    }

    private static int lineOfStop(DebugSession session) {
        return session.model()
                .stop()
                .flatMap(StopEvent::line)
                .flatMap(session.lines()::placeOf)
                .map(TextRange::line)
                .orElse(0);
    }

    private void runUntil(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            tasks.take().run();
            assertThat(failures).isEmpty();
        }
    }

    private final class Client implements DebugClient, ProjectGameLoader.Listener {
        @Override
        public void refused(String reason) {
            failures.add(reason);
        }

        @Override
        public void problem(String message, boolean logged) {
            failures.add(message);
        }

        @Override
        public void buildFailed() {
            failures.add("the build failed");
        }

        @Override
        public void cartridgeUnreadable(String reason) {
            failures.add(reason);
        }
    }
}
