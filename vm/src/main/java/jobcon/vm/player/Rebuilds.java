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

/** Brings new builds into the game that a cabinet has just powered on. Only the machine's thread uses it. */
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

    /** Also if it is still being replayed. */
    Edition newest() {
        return newest;
    }

    /** A quick save's own build is not edited: the new build starts afresh in its place. */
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

    /** The window holds the pause, which outlasts a change of build. */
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

    /** A swap or a replay that is under way when a quick save brings its own build is dropped. */
    private LiveEdit liveEditOf(Edition first) {
        Executor whileCurrent = work -> machineThread.execute(() -> {
            if (!cabinet.runsOtherBuild()) {
                work.run();
            }
        });
        return new LiveEdit(first, this, whileCurrent, listener);
    }
}
