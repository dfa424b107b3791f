package jobcon.vm.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.Slots;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Probe;
import jobcon.vm.history.Moment;
import jobcon.vm.history.Replay;
import jobcon.vm.history.Seeker;

/** Traces frames from newest to oldest, and passes their events to a {@link Tracker} in reverse order. */
final class Trail implements Lookback {
    /** The kinds of traced event. */
    enum Act {
        INSTRUCTION,
        INTERRUPT,
        TURN,
        SPAWN,
        RESET
    }

    /**
     * One traced event.
     *
     * @param moment just before the event
     * @param slot the running job; for a spawn, the new job
     * @param depth the stack depth just before the event
     */
    record Mark(Act act, Moment moment, int slot, int pc, Operation operation, int depth) {}

    /** Decides where one kind of reverse step ends. */
    interface Tracker {
        /** Takes the next earlier event. Returns the end of the step, once that is known. */
        Optional<Landing> passed(Mark mark);

        /** Called when the history has no earlier event. */
        default Optional<Landing> ranOut() {
            return Optional.empty();
        }

        default boolean needsInstructions() {
            return true;
        }
    }

    private final Seeker seeker;
    private final Tracker tracker;
    private Moment until;

    Trail(Seeker seeker, Moment origin, Tracker tracker) {
        this.seeker = seeker;
        this.tracker = tracker;
        until = origin;
    }

    @Override
    public Optional<Landing> search() {
        Moment start = seeker.past().start();
        int frames = tracker.needsInstructions() ? TRACED_FRAMES_PER_SLICE : FRAMES_PER_SLICE / 2;
        for (int left = frames; left > 0; left--) {
            if (!start.isBefore(until)) {
                return tracker.ranOut().or(() -> Optional.of(Landing.atStart(start)));
            }
            List<Mark> marks = traceEarlierFrame();
            for (int i = marks.size() - 1; i >= 0; i--) {
                Optional<Landing> landing = tracker.passed(marks.get(i));
                if (landing.isPresent()) {
                    return landing;
                }
            }
        }
        return Optional.empty();
    }

    @Override
    public Moment clearedFrom() {
        return until;
    }

    private List<Mark> traceEarlierFrame() {
        List<Mark> marks = new ArrayList<>();
        Moment from = seeker.past().clamp(Moment.before(until.framesBegun() - 1));
        Replay replay = seeker.replayFrom(from);
        replay.observe(machine -> {
            machine.debugPort().attach(new Marker(machine, marks));
            machine.debugPort().trace(tracker.needsInstructions());
        });
        replay.runTo(until);
        until = from;
        return marks;
    }

    private static final class Marker implements Probe {
        private final Machine machine;
        private final DebugPort port;
        private final List<Mark> marks;

        Marker(Machine machine, List<Mark> marks) {
            this.machine = machine;
            this.marks = marks;
            port = machine.debugPort();
        }

        @Override
        public void before(int pc) {
            Operation operation = port.instructionAt(pc)
                    .map(code -> code.instruction().operation())
                    .orElse(Operation.NOP);
            mark(Act.INSTRUCTION, machine.runningSlot(), operation);
        }

        @Override
        public void interruptBegins() {
            mark(Act.INTERRUPT, Slots.NONE, Operation.NOP);
        }

        @Override
        public void turnBegins(int slot) {
            // The job's stack is not yet the CPU's, so there is no depth to ask for.
            marks.add(new Mark(Act.TURN, Moment.of(machine), slot, machine.pc(), Operation.NOP, 0));
        }

        @Override
        public void jobStarted(int slot) {
            mark(Act.SPAWN, slot, Operation.NOP);
        }

        @Override
        public void wasReset() {
            mark(Act.RESET, Slots.NONE, Operation.NOP);
        }

        private void mark(Act act, int slot, Operation operation) {
            marks.add(new Mark(act, Moment.of(machine), slot, machine.pc(), operation, port.depth()));
        }
    }
}
