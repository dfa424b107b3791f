package jobcon.ide.debugger.run;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import jobcon.ide.debugger.LoadedGame;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Panel;
import jobcon.ide.workspace.Project;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;

/** Gets the open project's game as it stands: it builds the text, or reads the cartridge. */
final class Launcher {
    private final IdeServices host;
    private final TypingGuard typing;
    private final AtomicLong newest = new AtomicLong();

    Launcher(IdeServices host, TypingGuard typing) {
        this.typing = typing;
        this.host = host;
    }

    /** Hands over the game later, or tells the user why there is none. A newer request takes an older one's place. */
    @SuppressWarnings("FutureReturnValueIgnored") // The workspace reports a build that throws.
    void load(Consumer<LoadedGame> use) {
        typing.follow();
        long request = newest.incrementAndGet();
        Project project = host.workspace().project().orElseThrow();
        if (project.isCartridge()) {
            ForkJoinPool.commonPool().execute(() -> read(project.main(), request, use));
        } else {
            host.workspace()
                    .builds()
                    .current()
                    .thenApplyAsync(LoadedGame::of)
                    .thenAccept(game -> answer(request, () -> built(game, use)));
        }
    }

    void cancel() {
        newest.incrementAndGet();
    }

    /** Gives a test, for any thread, that holds until the next {@link #load} or {@link #cancel}. */
    BooleanSupplier untilNextRequest() {
        long request = newest.get();
        return () -> request == newest.get();
    }

    private void read(Path file, long request, Consumer<LoadedGame> use) {
        try {
            LoadedGame game = LoadedGame.withoutSource(CartridgeFile.read(file));
            answer(request, () -> use.accept(game));
        } catch (FileException failure) {
            answer(request, () -> host.error("The cartridge cannot be run", String.valueOf(failure.getMessage())));
        }
    }

    private void built(Optional<LoadedGame> game, Consumer<LoadedGame> use) {
        game.ifPresentOrElse(use, () -> {
            if (!typing.isTyping()) {
                host.show(Panel.PROBLEMS);
            }
            host.notice("The text has errors, so it cannot be run.");
        });
    }

    private void answer(long request, Runnable work) {
        SwingUtilities.invokeLater(() -> {
            if (request == newest.get()) {
                work.run();
            }
        });
    }
}
