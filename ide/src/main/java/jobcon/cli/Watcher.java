package jobcon.cli;

import java.util.Optional;
import java.util.function.Consumer;
import jobcon.cli.GameLoader.Loaded;
import jobcon.ide.workspace.FileStamps;

/** Loads a game again when one of its files has changed, and reports the errors and warnings of each attempt. */
final class Watcher {
    private final GameLoader loader;
    private final Consumer<String> reports;
    private Loaded current;
    private FileStamps lastSeen;

    Watcher(GameLoader loader, Loaded first, Consumer<String> reports) {
        this.loader = loader;
        this.reports = reports;
        this.current = first;
        this.lastSeen = first.inputs();
    }

    /** Watches another game from now on. */
    synchronized void follow(Loaded game) {
        current = game;
        lastSeen = game.inputs();
    }

    /** Gives the new attempt once a change has stood still from one call to the next, so a save is not read half done. */
    synchronized Optional<Loaded> poll() {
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
