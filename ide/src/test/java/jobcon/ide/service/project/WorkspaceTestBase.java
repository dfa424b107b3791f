package jobcon.ide.service.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a {@link WorkspaceFixture}, and fails it if the workspace reports an internal error. */
public abstract class WorkspaceTestBase {
    private final List<Throwable> bugs = new ArrayList<>();

    @TempDir
    @SuppressWarnings("NullAway.Init")
    public Path root;

    @SuppressWarnings("NullAway.Init")
    public WorkspaceFixture desk;

    @SuppressWarnings("NullAway.Init")
    public Workspace workspace;

    @BeforeEach
    void start() {
        Thread.currentThread().setUncaughtExceptionHandler((thread, bug) -> bugs.add(bug));
        desk = new WorkspaceFixture(root);
        workspace = desk.workspace;
    }

    @AfterEach
    void stop() {
        desk.close();
        Thread.currentThread().setUncaughtExceptionHandler(null);
        assertThat(bugs).isEmpty();
    }

    /** Quits the IDE, and starts it again. */
    public void restart() {
        stop();
        start();
    }

    List<Throwable> takeBugs() {
        List<Throwable> taken = List.copyOf(bugs);
        bugs.clear();
        return taken;
    }
}
