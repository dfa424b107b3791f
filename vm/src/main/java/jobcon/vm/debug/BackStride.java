package jobcon.vm.debug;

import java.util.List;
import java.util.Optional;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.Slots;
import jobcon.vm.debug.Lookback.Landing;
import jobcon.vm.debug.Trail.Mark;
import org.jspecify.annotations.Nullable;

/**
 * A reverse step by one instruction or line. Like a {@link Stride}, it stays in the job where it started or, outside
 * jobs, in the same thread of control.
 */
final class BackStride implements Trail.Tracker {
    private final SourceMap source;
    private final boolean byLine;
    private final int shownAddress;
    private int level;
    private int job;

    /** The stack depth at the earliest instruction seen so far in the code being stepped. */
    private int depth;

    /** Whether the code being stepped has no earlier instruction, so that whatever ran before it ends the step. */
    private boolean released;

    /** The {@code ret} or {@code reti} of the call or handler that is being skipped. */
    private @Nullable Mark passing;

    /** The earliest instruction seen so far of the target line. */
    private @Nullable Mark target;

    private boolean moved;

    BackStride(Session session, Stop from, boolean byLine) {
        this.byLine = byLine;
        source = session.source;
        shownAddress = from.address();
        level = session.shownLevel();
        job = from.slot();
        depth = session.port.depth();
    }

    @Override
    public Optional<Landing> passed(Mark mark) {
        switch (mark.act()) {
            case RESET -> {
                if (target != null || passing != null) {
                    return ranOut();
                }
                released = true;
            }
            case SPAWN -> {
                if (mark.slot() == job && (target != null || passing != null)) {
                    return ranOut();
                }
                released |= mark.slot() == job;
            }
            case INTERRUPT -> {
                if (job == Slots.NONE && (passing == null || mark.depth() == depth)) {
                    if (passing == null && target != null) {
                        return ranOut();
                    }
                    passing = null;
                    depth = mark.depth();
                }
            }
            case INSTRUCTION -> {
                return isOwn(mark) ? reached(mark) : Optional.empty();
            }
            case TURN -> {}
        }
        return Optional.empty();
    }

    /** A return with no matching call has started a thread or served as a jump, so the step ends there. */
    @Override
    public Optional<Landing> ranOut() {
        return Optional.ofNullable(target != null ? target : passing).map(this::landing);
    }

    private boolean isOwn(Mark mark) {
        if (released) {
            released = false;
            job = mark.slot();
            return true;
        }
        if (mark.slot() != job) {
            return false;
        }
        if (passing != null) {
            // Outside jobs depths must be equal, because a handler or a proc may switch to another thread's stack.
            if (job == Slots.NONE ? mark.depth() != depth : mark.depth() > depth) {
                return false;
            }
            passing = null;
            return true;
        }
        // A fault or a watchpoint shows an instruction that has already run.
        boolean shown = !moved && mark.pc() == shownAddress;
        if (!shown && (mark.operation() == Operation.RETI || (byLine && mark.operation() == Operation.RET))) {
            passing = mark;
        }
        return passing == null;
    }

    private Optional<Landing> reached(Mark mark) {
        List<SourceLine> path = source.path(mark.pc());
        if (target == null) {
            int shared = SourceMap.shared(source.path(shownAddress), path);
            level = byLine ? Math.min(level, shared) : source.ownLevel(mark.pc());
        } else if (SourceMap.shared(source.path(target.pc()), path) <= level) {
            return ranOut();
        }
        target = mark;
        moved = true;
        depth = mark.depth();
        return byLine && level < path.size() - 1 ? Optional.empty() : ranOut();
    }

    private Landing landing(Mark mark) {
        Halt halt = new Halt(Stop.Reason.STEP, "Stepped back.", level);
        return new Landing(mark.moment(), session -> session.stopBefore(halt));
    }
}
