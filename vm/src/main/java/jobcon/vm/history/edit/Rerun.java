package jobcon.vm.history.edit;

import java.util.Optional;
import java.util.function.IntPredicate;
import jobcon.spec.cart.Bytes;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.FrameDriver;
import jobcon.vm.history.Divergence;
import jobcon.vm.history.History;
import jobcon.vm.history.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replay;
import jobcon.vm.replay.Recording;

/** A new build that is given an old run's input from power-on, with the old run beside it until the two differ. */
final class Rerun {
    private final Machine machine;
    private final History history;
    private final Comparison comparison;
    private RecordedRun followed;
    private Optional<Difference> difference = Optional.empty();
    private Optional<FaultReport> fault = Optional.empty();

    Rerun(RecordedRun past, Edition old, Edition next) {
        followed = past;
        Recording input = past.input().madeWith(old.cartridge());
        machine = new Machine(
                next.cartridge(), input.savedDataFor(next.cartridge()).orElse(Bytes.EMPTY));
        history = new History(machine, input.savedNamesFor(next.cartridge()));
        comparison = new Comparison(old, next);
    }

    /** Whether a later record of the old run begins with the input that has been given so far. */
    boolean leadsTo(RecordedRun later) {
        return later.input().frames() >= machine.frame()
                && Moment.of(machine).isBefore(Divergence.between(followed, later));
    }

    int framesBehind(RecordedRun past) {
        return fault.isPresent() ? 0 : past.input().frames() - machine.frame();
    }

    /**
     * Runs to the end of a past that it leads to, or to a fault.
     *
     * @param goOn is told the number of each frame before it runs, and may end the work
     */
    void catchUp(RecordedRun past, IntPredicate goOn) {
        followed = past;
        Replay old = new Replay(past);
        FrameDriver driver = new FrameDriver(past.input()::at, history);
        while (framesBehind(past) > 0 && goOn.test(machine.frame())) {
            driver.runFrame(machine);
            Moment now = Moment.of(machine);
            boolean recorded = past.clamp(now).equals(now);
            if (difference.isEmpty() && recorded && machine.fault().isEmpty()) {
                old.goTo(now);
                // An old run that ended in a fault has nothing more to be compared with.
                if (old.machine().fault().isEmpty() || past.hasResetAfter(now.frame() - 1)) {
                    difference = comparison.frameEnded(old.machine(), machine);
                }
            }
            fault = machine.fault().filter(report -> !recorded || !wasResetAfterFault(old, now));
        }
    }

    RecordedRun past() {
        return history.past();
    }

    Optional<Difference> difference() {
        return difference;
    }

    Optional<FaultReport> fault() {
        return fault;
    }

    /** A fault that the player met too, and got past, is a part of the run. */
    private boolean wasResetAfterFault(Replay old, Moment now) {
        old.goTo(now);
        return old.machine().fault().isPresent() && followed.hasResetAfter(now.frame() - 1);
    }
}
