package jobcon.ide.service.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;
import jobcon.spec.file.UserFolders;

/** A workspace on a temporary folder, whose one thread is the test's own. */
public final class WorkspaceFixture implements AutoCloseable {
    public static final String GAME = """
            .main
                    mov     a, 1
                    mov     b, 2
            @loop:  jmp     @loop
            .end
            """;
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    public final List<String> notices = new ArrayList<>();
    public final Workspace workspace;
    public final Path home;
    public final Path folder;
    public final Path main;
    private final BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>();

    public WorkspaceFixture(Path root) {
        home = root.resolve("home");
        folder = root.resolve("my game #1 100%");
        main = folder.resolve("main.asm");
        workspace = new Workspace(new UserFolders(home, home), queue::add);
        workspace.onNotice(notices::add);
    }

    public Path write(String name, String text) throws FileException {
        return write(name, text.getBytes(UTF_8));
    }

    public Path write(String name, byte[] bytes) throws FileException {
        UserFile.writeWithFolders(folder.resolve(name), bytes);
        return folder.resolve(name);
    }

    /** Opens the project, and gives its main source's buffer. */
    public TextBuffer open() throws FileException {
        workspace.openProject(main);
        return workspace.buffer(main);
    }

    public TextBuffer open(String text) throws FileException {
        write("main.asm", text);
        return open();
    }

    /** Looks at the disk, and takes in all that was posted before. */
    public void settle() {
        await(workspace.checkDisk());
    }

    public <T> T await(CompletableFuture<T> future) {
        until(future::isDone);
        return future.join();
    }

    public void until(BooleanSupplier done) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!done.getAsBoolean()) {
            assertThat(deadline - System.nanoTime()).as("time left to wait").isPositive();
            try {
                Runnable task = queue.poll(20, TimeUnit.MILLISECONDS);
                if (task != null) {
                    task.run();
                }
            } catch (InterruptedException interrupted) {
                throw new AssertionError(interrupted);
            }
        }
    }

    List<Path> drafts() {
        try (Stream<Path> all = Files.walk(home.resolve("unsaved"))) {
            return all.filter(file -> file.toString().endsWith(".properties")).toList();
        } catch (IOException | UncheckedIOException notYet) {
            return List.of();
        }
    }

    @Override
    public void close() {
        workspace.close();
    }
}
