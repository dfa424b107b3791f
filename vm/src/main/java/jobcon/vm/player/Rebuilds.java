package jobcon.vm.player;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Cabinet;
import jobcon.vm.engine.Game;
import jobcon.vm.history.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.edit.EditNews;
import jobcon.vm.history.edit.Edition;
import jobcon.vm.history.edit.LiveEdit;

/**
 * Applies each new build to the player's running game, by hot swap or replay, through {@link LiveEdit}. An instance
 * lasts for one power-on. Only the machine's thread uses it.
 */
final class Rebuilds implements LiveEdit.Host {
    private final Cabinet cabinet;
    private final Game game;
    private final Executor machineThread;
    private final Consumer<EditNews> listener;
    private volatile LiveEdit edit;
    private Edition newest;

    Rebuilds(Cabinet cabinet, Game game, Edition first, Executor machineThread, Consumer<EditNews> listener) {
        this.cabinet = cabinet;
        this.game = game;
        this.machineThread = machineThread;
        this.listener = listener;
        newest = first;
        edit = liveEditOf(first);
    }

    /** The last build offered, even if its replay has not finished. */
    Edition newest() {
        return newest;
    }

    /** If a quick save's own build is running, the new build starts from power-on instead. */
    void offer(Edition next) {
        newest = next;
        if (cabinet.runsOtherBuild()) {
            edit.close();
            cabinet.insert(game.withCartridge(next.cartridge()));
            edit = liveEditOf(next);
        } else {
            edit.offer(next);
        }
    }

    void framePlayed() {
        if (!cabinet.runsOtherBuild()) {
            edit.framePlayed();
        }
    }

    /** Any thread may call it. */
    void close() {
        edit.close();
    }

    @Override
    public Machine machine() {
        return cabinet.machine();
    }

    @Override
    public RecordedRun past() {
        return cabinet.past();
    }

    /** Always true: the window owns the pause state, which a change of build does not affect. */
    @Override
    public boolean running() {
        return true;
    }

    @Override
    public void swap(Edition next) {
        cabinet.swap(next.cartridge());
    }

    @Override
    public boolean relabel(Edition old, Edition next) {
        cabinet.relabel(old.cartridge(), next.cartridge());
        return true;
    }

    @Override
    public void adopt(Edition next, RecordedRun past, Moment moment, boolean running) {
        cabinet.adopt(game.withCartridge(next.cartridge()), past, moment);
    }

    /** A hot swap or replay in progress is dropped when a quick save loads its own build. */
    private LiveEdit liveEditOf(Edition first) {
        Executor whileCurrent = work -> machineThread.execute(() -> {
            if (!cabinet.runsOtherBuild()) {
                work.run();
            }
        });
        return new LiveEdit(first, this, whileCurrent, listener);
    }
}
