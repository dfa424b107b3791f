package jobcon.vm.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.spec.debuginfo.CodeBlockInfo;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.JobKindInfo;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Hex;
import org.jspecify.annotations.Nullable;

/** Builds fault reports and call stacks, with source lines if the cartridge has debug information. */
final class FaultReporter {
    /** The length of the longest call: a table call with a three-byte index. */
    private static final int LONGEST_CALL = 7;

    private static final int ILLEGAL_BYTES_SHOWN = 4;

    private final MachineComponents components;
    private final DebugInfo debugInfo;

    FaultReporter(MachineComponents components, DebugInfo debugInfo) {
        this.components = components;
        this.debugInfo = debugInfo;
    }

    FaultReport report(CpuFault fault, int frame, int cycle) {
        // A check's detail is the program's own text, so it has no placeholder.
        String detail = fault.reason == FaultCause.CHECK_FAILED
                ? fault.detail
                : fault.detail.replace(CpuFault.KIND, debugInfo.kindName(fault.kind));
        FaultState state = new FaultState(components, debugInfo);
        return new FaultReport(
                fault.reason, detail, frame, cycle, job(), callStack(), state.registers(), state.fields());
    }

    Optional<FaultReport.Job> job() {
        if (!components.turn.open()) {
            return Optional.empty();
        }
        int kind = components.table.kind(components.turn.slot);
        String name = debugInfo.kind(kind).map(JobKindInfo::name).orElse("");
        return Optional.of(new FaultReport.Job(components.turn.slot, kind, name));
    }

    List<FaultReport.CallFrame> callStack() {
        Cpu cpu = components.cpu;
        JobTurn turn = components.turn;
        boolean running = cpu.activity == Cpu.Activity.RUNNING;
        List<FaultReport.CallFrame> chain = new ArrayList<>();
        // Otherwise pc is just past a wait or a dispatch, each of one byte.
        chain.add(place(running ? cpu.pc : cpu.pc - 1 & 0xFFFF));
        if (running || !turn.open()) {
            int sp = cpu.sp();
            addCallers(chain, sp, Math.min(components.stack.ceiling(), sp + MemoryMap.SYSTEM_STACK_SIZE));
        }
        if (turn.inSystemProc) {
            addCallers(chain, turn.jobSp, CpuStack.top(turn.slot));
        }
        return chain;
    }

    /** The call stack of the code outside jobs, which waits at its {@code dispatch} during a turn. */
    List<FaultReport.CallFrame> callStackOutsideJobs() {
        JobTurn turn = components.turn;
        if (!turn.open()) {
            return callStack();
        }
        List<FaultReport.CallFrame> chain = new ArrayList<>();
        chain.add(place(turn.dispatcherPc - 1 & 0xFFFF));
        int systemTop = MemoryMap.SYSTEM_STACK + MemoryMap.SYSTEM_STACK_SIZE;
        int ceiling = turn.dispatcherSp >= MemoryMap.SYSTEM_STACK && turn.dispatcherSp <= systemTop
                ? systemTop
                : MemoryMap.IO;
        addCallers(chain, turn.dispatcherSp, Math.min(ceiling, turn.dispatcherSp + MemoryMap.SYSTEM_STACK_SIZE));
        return chain;
    }

    /** The call stack of a suspended job. Its top is the {@code yield} or {@code sleep} just before the resume address, if there is one. */
    List<FaultReport.CallFrame> callStackOfSuspended(int job) {
        int top = CpuStack.top(job);
        int sp = top - Math.max(2, CpuStack.bytesAbove(components.memory.wordAt(JobSlots.savedSp(job)), job));
        int resume = components.memory.wordAt(sp);
        boolean atEntry = components.program.kinds().stream()
                .anyMatch(kind -> kind.id() == components.table.kind(job) && kind.entry() == resume);
        DecodedInstruction yielded = atEntry ? null : endingAt(resume, "yield", "sleep");
        List<FaultReport.CallFrame> chain = new ArrayList<>();
        chain.add(place(yielded == null ? resume : yielded.address()));
        addCallers(chain, sp + 2, top);
        return chain;
    }

    /**
     * Scans the stack, because no call frames are recorded (for speed): a word counts as a return address if a call
     * instruction ends at that address.
     */
    private void addCallers(List<FaultReport.CallFrame> chain, int from, int to) {
        for (int at = from; at + 2 <= to && !isOutermost(chain.get(chain.size() - 1)); at++) {
            DecodedInstruction call = endingAt(components.memory.wordAt(at), "call");
            if (call != null) {
                chain.add(place(call.address()));
                at++;
            }
        }
    }

    /** An interrupt handler has no caller: the stack below it belongs to the interrupted code. */
    private boolean isOutermost(FaultReport.CallFrame place) {
        return debugInfo
                .blockAt(place.address())
                .filter(block -> block.kind() == CodeBlockInfo.Kind.INTERRUPT)
                .isPresent();
    }

    private @Nullable DecodedInstruction endingAt(int end, String... mnemonics) {
        for (int start = end - 1; start >= end - LONGEST_CALL; start--) {
            DecodedInstruction decoded = components.code.decoded(start);
            if (decoded != null
                    && decoded.end() == end
                    && List.of(mnemonics)
                            .contains(decoded.instruction().operation().mnemonic())
                    && (debugInfo.spans().isEmpty() || startsStatement(start))) {
                return decoded;
            }
        }
        return null;
    }

    private boolean startsStatement(int address) {
        return debugInfo
                .spanAt(address)
                .filter(span -> span.code() && span.address() == address)
                .isPresent();
    }

    private FaultReport.CallFrame place(int address) {
        String block = debugInfo.blockAt(address).map(CodeBlockInfo::name).orElse("");
        List<SourceLine> origins =
                debugInfo.spanAt(address).map(StatementSpan::origins).orElse(List.of());
        String statement = origins.isEmpty() ? dump(address) : origins.get(0).text();
        return new FaultReport.CallFrame(address, block, statement, origins);
    }

    private String dump(int address) {
        DecodedInstruction decoded = components.code.decoded(address);
        StringBuilder text = new StringBuilder();
        text.append(decoded == null ? "?" : decoded.instruction().operation().mnemonic());
        for (int i = 0; i < (decoded == null ? ILLEGAL_BYTES_SHOWN : decoded.length()); i++) {
            text.append(i == 0 ? " (" : " ").append(Hex.digits(components.memory.byteAt(address + i), 2));
        }
        return text.append(')').toString();
    }
}
