package jobcon.cli;

import java.util.Optional;
import java.util.function.Consumer;
import jobcon.cli.GameLoader.LoadResult;
import jobcon.ide.service.files.FileStamps;
import jobcon.vm.core.SourcePaths;

/** Implements {@code --watch}: reloads a game when one of its files changes, and reports the errors and warnings of each attempt. */
final class SourceWatcher {
    private final GameLoader loader;
    private final Consumer<String> reports;
    private LoadResult current;
    private FileStamps lastSeen;

    /** The paths of the last successful build, which is the one playing. Volatile, so that a reader never waits for a build. */
    private volatile SourcePaths paths;

    SourceWatcher(GameLoader loader, LoadResult first, Consumer<String> reports) {
        this.loader = loader;
        this.reports = reports;
        this.current = first;
        this.lastSeen = first.inputs();
        this.paths = first.paths();
    }

    /** How reports name a file of the game that plays. */
    String pathOf(String file) {
        return paths.pathOf(file);
    }

    /** Watches another game from now on. */
    synchronized void follow(LoadResult game) {
        current = game;
        lastSeen = game.inputs();
        if (game.cartridge().isPresent()) {
            paths = game.paths();
        }
    }

    /** Reloads once a change has been stable for two polls, so that a half-written file is not read. */
    synchronized Optional<LoadResult> poll() {
        FileStamps seen = current.inputs().now();
        boolean settled = seen.equals(lastSeen);
        lastSeen = seen;
        if (!settled || seen.equals(current.inputs())) {
            return Optional.empty();
        }
        follow(loader.load(current.path()));
        reports.accept(current.messages());
        return Optional.of(current);
    }
}
