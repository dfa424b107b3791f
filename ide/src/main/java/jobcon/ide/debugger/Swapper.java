package jobcon.ide.debugger;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.Breakpoint;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.Stop;
import jobcon.vm.debug.Watchpoint;
import jobcon.vm.engine.Game;
import jobcon.vm.history.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.edit.EditNews;
import jobcon.vm.history.edit.Edition;
import jobcon.vm.history.edit.LiveEdit;
import org.jspecify.annotations.Nullable;

/**
 * Applies each new build to a debugger through {@link LiveEdit}, together with that build's names, breakpoints and
 * watchpoints. Only the machine's thread uses it.
 */
@SuppressWarnings("ReferenceEquality") // A build is identified by its cartridge instance.
final class Swapper implements LiveEdit.Host {
    /** A large game's build takes much memory, so older history is shown with the source lines of a later build. */
    private static final int BUILDS_KEPT = 4;

    /** A build, with the breakpoints and watchpoints resolved for it. */
    record Offer(LoadedGame game, List<Breakpoint> breakpoints, List<Watchpoint> watchpoints) {}

    /** A debugger view and the build that it shows. */
    record Sight(LoadedGame game, DebugView view, boolean stoppedByEdit) {}

    private final Debugger debugger;
    private final Game played;
    private final LiveEdit edit;
    private final Deque<LoadedGame> newestFirst = new ArrayDeque<>();
    private @Nullable Offer pending;
    private boolean changing;
    private Optional<Stop> ownStop = Optional.empty();

    /** @param listener receives each status, with the machine's newest build */
    Swapper(
            Debugger debugger,
            Game played,
            LoadedGame first,
            Executor machineThread,
            BiConsumer<EditNews, LoadedGame> listener) {
        this.debugger = debugger;
        this.played = played;
        newestFirst.add(first);
        edit = new LiveEdit(
                first.edition(), this, machineThread, news -> listener.accept(news, newestFirst.getFirst()));
    }

    void offer(Offer offer) {
        if (pending == null || pending.game().cartridge() != offer.game().cartridge()) {
            pending = offer;
            edit.offer(offer.game().edition());
        }
    }

    void withdraw() {
        pending = null;
        edit.withdraw();
    }

    /** Any thread may call it. */
    void close() {
        edit.close();
    }

    void framePlayed() {
        edit.framePlayed();
    }

    Sight sightOf(DebugView view) {
        if (changing) {
            ownStop = view.stop();
        }
        boolean own =
                view.stop().filter(stop -> DebugModel.isSame(ownStop, stop)).isPresent();
        return new Sight(gameOf(view.cartridge()), view, own);
    }

    private LoadedGame gameOf(Cartridge cartridge) {
        return newestFirst.stream()
                .filter(game -> game.cartridge() == cartridge)
                .findFirst()
                .orElse(newestFirst.getFirst());
    }

    @Override
    public Machine machine() {
        return debugger.machine();
    }

    @Override
    public RecordedRun past() {
        return debugger.past();
    }

    @Override
    public boolean running() {
        DebugView view = debugger.view();
        return view.running() && !view.stepping();
    }

    @Override
    public void swap(Edition next) {
        change(
                next,
                () -> debugger.swap(
                        next.cartridge(), gameOf(next.cartridge()).names().conditions()));
    }

    @Override
    public void adopt(Edition next, RecordedRun past, Moment moment, boolean running) {
        Game game = played.withCartridge(next.cartridge());
        change(next, () -> debugger.adopt(game, gameOf(next.cartridge()).names().conditions(), past, moment));
        newestFirst.removeIf(old -> old.cartridge() != next.cartridge());
        if (running && !running()) {
            debugger.resume();
        }
    }

    private void change(Edition next, Runnable change) {
        Offer taken = pending;
        if (taken == null || taken.game().cartridge() != next.cartridge()) {
            quietly(change);
            return;
        }
        pending = null;
        newestFirst.addFirst(taken.game());
        if (newestFirst.size() > BUILDS_KEPT) {
            newestFirst.removeLast();
        }
        quietly(change);
        debugger.setBreakpoints(taken.breakpoints());
        debugger.setWatchpoints(taken.watchpoints());
    }

    private void quietly(Runnable change) {
        changing = true;
        try {
            change.run();
        } finally {
            changing = false;
        }
    }
}
