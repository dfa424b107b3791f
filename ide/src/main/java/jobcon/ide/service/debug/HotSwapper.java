package jobcon.ide.service.debug;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.model.BreakpointSpec;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.debug.model.Watchpoint;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.DebugLog;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.edit.GameBuild;
import jobcon.vm.history.edit.LiveEditStatus;
import jobcon.vm.history.edit.LiveEditor;
import jobcon.vm.session.GameSetup;
import org.jspecify.annotations.Nullable;

/**
 * Applies each new build to a debugger through {@link LiveEditor}, together with that build's names, breakpoints and
 * watchpoints. Only the machine's thread uses it.
 */
@SuppressWarnings("ReferenceEquality") // A build is identified by its cartridge instance.
final class HotSwapper implements LiveEditor.Target {
    /** A large game's build takes much memory, so older history is shown with the source lines of a later build. */
    private static final int BUILDS_KEPT = 4;

    /** A build, with the breakpoints and watchpoints resolved for it. */
    record Offer(LoadedGame game, List<BreakpointSpec> breakpoints, List<Watchpoint> watchpoints) {}

    /** A debugger view and the build that it shows. */
    record Sight(LoadedGame game, DebugSnapshot view, boolean stoppedByEdit) {}

    private final Debugger debugger;
    private final GameSetup played;
    private final LiveEditor edit;
    private final Deque<LoadedGame> newestFirst = new ArrayDeque<>();
    private @Nullable Offer pending;
    private boolean changing;
    private Optional<StopEvent> ownStop = Optional.empty();

    /** @param listener receives each status, with the machine's newest build */
    HotSwapper(
            Debugger debugger,
            GameSetup played,
            LoadedGame first,
            Executor machineThread,
            BiConsumer<LiveEditStatus, LoadedGame> listener) {
        this.debugger = debugger;
        this.played = played;
        newestFirst.add(first);
        edit = new LiveEditor(
                first.edition(), this, machineThread, news -> listener.accept(news, newestFirst.getFirst()));
    }

    void offer(Offer offer) {
        if (pending == null || pending.game().cartridge() != offer.game().cartridge()) {
            pending = offer;
            debugger.throttle();
            edit.offer(offer.game().edition());
        }
    }

    void withdraw() {
        pending = null;
        edit.cancel();
    }

    /** Any thread may call it. */
    void close() {
        edit.close();
    }

    void framePlayed() {
        edit.framePlayed();
    }

    Sight sightOf(DebugSnapshot view) {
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
        DebugSnapshot view = debugger.view();
        return view.running() && !view.stepping();
    }

    @Override
    public void swap(GameBuild next) {
        change(
                next,
                () -> debugger.swap(
                        next.cartridge(), gameOf(next.cartridge()).names().conditions()));
    }

    /** Takes new names. Lines that have only moved are left to {@link BuildLineMapper}, which keeps the stop as it is. */
    @Override
    public boolean relabel(GameBuild old, GameBuild next) {
        if (namesOf(old).equals(namesOf(next))) {
            return false;
        }
        change(
                next,
                () -> debugger.relabel(
                        old.cartridge(),
                        next.cartridge(),
                        gameOf(next.cartridge()).names().conditions()));
        return true;
    }

    private static List<?> namesOf(GameBuild build) {
        DebugInfo info = build.cartridge().debugInfo();
        return List.of(info.variables(), info.kinds(), info.constants(), info.labels(), info.blocks());
    }

    @Override
    public void adopt(GameBuild next, RecordedRun past, DebugLog log, Moment moment, boolean running) {
        GameSetup game = played.withCartridge(next.cartridge());
        change(next, () -> debugger.adopt(game, gameOf(next.cartridge()).names().conditions(), past, log, moment));
        newestFirst.removeIf(old -> old.cartridge() != next.cartridge());
        if (running && !running()) {
            debugger.resume();
        }
    }

    private void change(GameBuild next, Runnable change) {
        Offer taken = pending != null && pending.game().cartridge() == next.cartridge() ? pending : null;
        if (taken != null) {
            pending = null;
            newestFirst.addFirst(taken.game());
            if (newestFirst.size() > BUILDS_KEPT) {
                newestFirst.removeLast();
            }
        }
        changing = true;
        try {
            change.run();
        } finally {
            changing = false;
        }
        if (taken != null) {
            debugger.setBreakpoints(taken.breakpoints());
            debugger.setWatchpoints(taken.watchpoints());
        }
    }
}
