package jobcon.vm.player;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import jobcon.vm.core.Machine;
import jobcon.vm.history.Moment;
import jobcon.vm.history.Past;
import jobcon.vm.history.edit.EditNews;
import jobcon.vm.history.edit.Edition;
import jobcon.vm.history.edit.LiveEdit;
import jobcon.vm.player.engine.Cabinet;
import jobcon.vm.player.engine.Game;

/** Brings new builds into the game that a cabinet has just powered on. Only the machine's thread uses it. */
final class Rebuilds implements LiveEdit.Host {
    private final Cabinet cabinet;
    private final Game game;
    private final LiveEdit edit;
    private Edition newest;

    Rebuilds(Cabinet cabinet, Game game, Edition first, Executor machineThread, Consumer<EditNews> listener) {
        this.cabinet = cabinet;
        this.game = game;
        newest = first;
        edit = new LiveEdit(first, this, machineThread, listener);
    }

    /** Also if it is still being replayed. */
    Edition newest() {
        return newest;
    }

    void offer(Edition next) {
        newest = next;
        edit.offer(next);
    }

    void framePlayed() {
        edit.framePlayed();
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
    public Past past() {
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
    public void adopt(Edition next, Past past, Moment moment, boolean running) {
        cabinet.adopt(game.withCartridge(next.cartridge()), past, moment);
    }
}
