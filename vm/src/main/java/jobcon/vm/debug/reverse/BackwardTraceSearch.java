package jobcon.vm.debug.reverse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.ExecutionProbe;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.HistorySeeker;
import jobcon.vm.history.Replayer;

/** Traces frames from newest to oldest, and passes their events to a {@link EndCondition} in reverse order. */
final class BackwardTraceSearch implements BackwardSearch {
    /** The kinds of traced event. */
    enum EventKind {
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
    record TraceEvent(EventKind act, Moment moment, int slot, int pc, Operation operation, int depth) {}

    /** Decides where one kind of reverse step ends. */
    interface EndCondition {
        /** Takes the next earlier event. Returns the end of the step, once that is known. */
        Optional<SeekTarget> onEvent(TraceEvent mark);

        /** Called when the history has no earlier event. */
        default Optional<SeekTarget> onHistoryStart() {
            return Optional.empty();
        }

        default boolean needsInstructions() {
            return true;
        }
    }

    private final HistorySeeker seeker;
    private final EndCondition tracker;
    private Moment until;

    BackwardTraceSearch(HistorySeeker seeker, Moment origin, EndCondition tracker) {
        this.seeker = seeker;
        this.tracker = tracker;
        until = origin;
    }

    @Override
    public Optional<SeekTarget> search() {
        Moment start = seeker.recordedRun().start();
        int frames = tracker.needsInstructions() ? TRACED_FRAMES_PER_SLICE : FRAMES_PER_SLICE / 2;
        for (int left = frames; left > 0; left--) {
            if (!start.isBefore(until)) {
                return tracker.onHistoryStart().or(() -> Optional.of(SeekTarget.atStart(start)));
            }
            List<TraceEvent> marks = traceEarlierFrame();
            for (int i = marks.size() - 1; i >= 0; i--) {
                Optional<SeekTarget> landing = tracker.onEvent(marks.get(i));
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

    private List<TraceEvent> traceEarlierFrame() {
        List<TraceEvent> marks = new ArrayList<>();
        Moment from = seeker.recordedRun().clamp(Moment.before(until.framesBegun() - 1));
        Replayer replay = seeker.replayFrom(from);
        replay.observe(machine -> {
            machine.debugPort().attach(new EventRecorder(machine, marks));
            machine.debugPort().trace(tracker.needsInstructions());
        });
        replay.runTo(until);
        until = from;
        return marks;
    }

    private static final class EventRecorder implements ExecutionProbe {
        private final Machine machine;
        private final DebugPort port;
        private final List<TraceEvent> marks;

        EventRecorder(Machine machine, List<TraceEvent> marks) {
            this.machine = machine;
            this.marks = marks;
            port = machine.debugPort();
        }

        @Override
        public void before(int pc) {
            Operation operation = port.instructionAt(pc)
                    .map(code -> code.instruction().operation())
                    .orElse(Operation.NOP);
            mark(EventKind.INSTRUCTION, machine.runningSlot(), operation);
        }

        @Override
        public void interruptBegins() {
            mark(EventKind.INTERRUPT, JobSlots.NONE, Operation.NOP);
        }

        @Override
        public void turnBegins(int slot) {
            // The job's stack is not yet the CPU's, so there is no depth to ask for.
            marks.add(new TraceEvent(EventKind.TURN, Moment.of(machine), slot, machine.pc(), Operation.NOP, 0));
        }

        @Override
        public void jobStarted(int slot) {
            mark(EventKind.SPAWN, slot, Operation.NOP);
        }

        @Override
        public void wasReset() {
            mark(EventKind.RESET, JobSlots.NONE, Operation.NOP);
        }

        private void mark(EventKind act, int slot, Operation operation) {
            marks.add(new TraceEvent(act, Moment.of(machine), slot, machine.pc(), operation, port.depth()));
        }
    }
}
