package jobcon.vm.debug.stepping;

import java.util.List;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.analysis.lines.LineCode;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.breakpoints.SourceMap;
import jobcon.vm.debug.breakpoints.StopRequest;
import jobcon.vm.debug.model.StopEvent;
import org.jspecify.annotations.Nullable;

/**
 * A step into, over or out. It counts only the instructions of the job where it started or, outside jobs, of the same
 * thread of control.
 */
final class LineStepGoal implements StepGoal {
    /** Where the step ends. */
    enum Until {
        /** The next line, even in a proc or a job. */
        ANY_LINE,
        /** The next line, stepping over calls and dispatch passes. */
        NEXT_LINE,
        /** The next instruction, stepping over calls and dispatch passes. */
        NEXT_INSTRUCTION,
        RETURN,
        END_OF_TURN
    }

    private final Machine machine;
    private final DebugPort port;
    private final SourceMap source;
    private final Until until;
    private final int job;

    /** The {@linkplain LineCode path} at the start of the step, and the level of the line to leave. */
    private final List<SourceLine> path;

    private final int level;

    /** Whether that line is one instruction, so that the step ends even if the same line comes next. */
    private final boolean singleInstruction;

    private boolean moved;
    private boolean returned;

    /** Whether the code being stepped has finished, so that whatever runs next ends the step. */
    private boolean released;

    private boolean inCall;
    private int depthOfCall;
    private boolean interrupted;
    private int interruptedPc;
    private int interruptedDepth;

    /** @param from the instruction that is shown, which may be behind the CPU */
    LineStepGoal(Machine machine, SourceMap source, Until until, StopEvent from, int level) {
        this.machine = machine;
        this.source = source;
        this.until = until;
        this.level = level;
        port = machine.debugPort();
        path = source.path(from.address());
        singleInstruction = level >= path.size() - 1 && source.code().isWholeLine(from.address());
        boolean gone = from.slot() != JobSlots.NONE && machine.slot(from.slot()).owner() != from.slot();
        job = gone ? JobSlots.NONE : from.slot();
        moved = !port.executing() || machine.pc() != from.address() || machine.runningSlot() != from.slot();
        boolean betweenTurns = machine.runningSlot() == JobSlots.NONE;
        released = gone
                || (moved
                        && betweenTurns
                        && until == Until.ANY_LINE
                        && port.operationAt(from.address()) == Operation.DISPATCH);
    }

    @Override
    public int job() {
        return released ? JobSlots.NONE : job;
    }

    @Override
    public @Nullable StopRequest reached(int pc) {
        if (released) {
            return StepGoal.done(source.startLevel(pc));
        }
        if (!isOwn(pc) || !moved) {
            return null;
        }
        List<SourceLine> here = source.path(pc);
        int shared = LineCode.commonPrefixLength(path, here);
        boolean over = switch (until) {
            case ANY_LINE -> shared <= level || singleInstruction || here.size() > path.size();
            case NEXT_LINE -> shared <= level || singleInstruction;
            case NEXT_INSTRUCTION -> true;
            // A become empties the stack with no ret.
            case RETURN -> returned || (job != JobSlots.NONE && port.depth() == 0);
            case END_OF_TURN -> false;
        };
        if (over && until == Until.ANY_LINE && shared == path.size() && here.size() > shared) {
            // The condition of a trailing if has led into its macro.
            return StepGoal.done(shared);
        }
        return over ? StepGoal.done(Math.max(Math.min(shared, level), source.startLevel(pc))) : null;
    }

    @Override
    public void before(int pc) {
        if (!isOwn(pc)) {
            return;
        }
        moved = true;
        switch (port.operationAt(pc)) {
            case CALL, CALL_INDIRECT, CALL_TABLE -> {
                inCall = until != Until.ANY_LINE;
                depthOfCall = port.depth();
            }
            case RET -> returned = true;
            case RETI -> released = true;
            case DISPATCH -> released = until == Until.ANY_LINE;
            default -> {}
        }
    }

    /**
     * Inside a call the interrupted code may be another thread, so only the stack depth tells when the call returns.
     */
    @Override
    public void interruptBegins() {
        if (job == JobSlots.NONE && !interrupted && !inCall) {
            interrupted = true;
            interruptedPc = machine.pc();
            interruptedDepth = port.depth();
        }
    }

    @Override
    public void turnEnded(int slot) {
        released |= until == Until.END_OF_TURN && slot == job;
    }

    /** Outside jobs depths must be equal, because a handler or a proc may switch to another thread's stack. */
    private boolean isOwn(int pc) {
        if (machine.runningSlot() != job) {
            return false;
        }
        int depth = port.depth();
        interrupted &= pc != interruptedPc || depth != interruptedDepth;
        if (!interrupted) {
            inCall &= job == JobSlots.NONE ? depth != depthOfCall : depth > depthOfCall;
        }
        return !interrupted && !inCall;
    }
}
