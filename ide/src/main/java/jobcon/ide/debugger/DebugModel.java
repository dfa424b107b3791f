package jobcon.ide.debugger;

import java.awt.event.HierarchyEvent;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import jobcon.spec.machine.SlotState;
import jobcon.spec.machine.Slots;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.JobView;
import jobcon.vm.debug.Location;
import jobcon.vm.debug.Names;
import jobcon.vm.debug.Stop;
import jobcon.vm.history.Moment;
import jobcon.vm.history.RecordedRun;
import org.jspecify.annotations.Nullable;

/** The newest view of the machine, the game in it, and the selected job. Only the event thread uses it. */
public final class DebugModel {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final Traps traps = new Traps();
    private IntConsumer disassembly = address -> {};
    private Consumer<Consumer<Debugger>> machine = command -> {};
    private @Nullable LoadedGame game;
    private @Nullable DebugView view;
    private boolean stoppedByEdit;
    private int selectedSlot = Slots.NONE;

    public DebugModel() {
        traps.onChange(this::changed);
    }

    /** Empty when no game runs. */
    public Optional<DebugView> view() {
        return Optional.ofNullable(view);
    }

    /** The game that {@link #view} shows. */
    public Optional<LoadedGame> game() {
        return Optional.ofNullable(game);
    }

    /** Empty while the game runs, and when there is none. */
    public Optional<Stop> stop() {
        return view().flatMap(DebugView::stop);
    }

    /** Whether {@link #stop} is only where a new build was put in, which calls for no attention. */
    public boolean stoppedByEdit() {
        return stoppedByEdit;
    }

    /** The constants and fields of the game's source, for expressions. */
    public Names names() {
        return game().map(LoadedGame::names).orElse(Names.NONE);
    }

    /** The watchpoints, and the breakpoints at addresses. */
    public Traps traps() {
        return traps;
    }

    /** {@link Slots#NONE} if there is none. It may be free or held. */
    public int selectedSlot() {
        return selectedSlot;
    }

    /** The job that has the selected slot. */
    public Optional<JobView> selectedJob() {
        if (view == null || selectedSlot == Slots.NONE) {
            return Optional.empty();
        }
        JobView slot = view.jobs().get(selectedSlot);
        return slot.state() == SlotState.FREE
                ? Optional.empty()
                : Optional.of(view.jobs().get(slot.owner()));
    }

    public void select(int slot) {
        if (slot != selectedSlot) {
            selectedSlot = slot;
            changed();
        }
    }

    /** Runs a command on the machine's thread, if a game runs. A new view follows any change. */
    public void post(Consumer<Debugger> command) {
        machine.accept(command);
    }

    /** Fetches the run so far, if a game runs, and hands it over on the event thread. */
    public void withPast(Consumer<RecordedRun> user) {
        post(debugger -> {
            RecordedRun past = debugger.past();
            SwingUtilities.invokeLater(() -> user.accept(past));
        });
    }

    /** Stops the game at a moment of its history. */
    public void goTo(Moment moment) {
        post(debugger -> debugger.goTo(moment));
    }

    /** Sets a byte, a word, a register or a flag. */
    public void edit(Location location, int value) {
        post(debugger -> debugger.edit(location, value));
    }

    /** After each new view, and each change of the selected job or the traps. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** The same, but only while a component is on the screen, and also when it comes there. */
    public void whileShowing(JComponent component, Runnable refresh) {
        onChange(() -> {
            if (component.isShowing()) {
                refresh.run();
            }
        });
        component.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && component.isShowing()) {
                refresh.run();
            }
        });
    }

    /** Asks the disassembly to scroll to an address. */
    public void reveal(int address) {
        disassembly.accept(address);
    }

    public void onReveal(IntConsumer panel) {
        disassembly = panel;
    }

    void connect(Consumer<Consumer<Debugger>> thread) {
        machine = thread;
    }

    /** A new stop selects the job that it concerns. */
    void show(LoadedGame shown, DebugView newest, boolean byEdit) {
        stoppedByEdit = byEdit;
        Optional<Stop> before = stop();
        game = shown;
        view = newest;
        newest.stop()
                .filter(stop -> stop.slot() != Slots.NONE && !isSame(before, stop))
                .ifPresent(stop -> selectedSlot = stop.slot());
        changed();
    }

    void clear() {
        game = null;
        view = null;
        selectedSlot = Slots.NONE;
        changed();
    }

    /** Two stops at one breakpoint are equal, but they are not the same stop. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean isSame(Optional<Stop> earlier, Stop stop) {
        return earlier.isPresent() && earlier.get() == stop;
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
