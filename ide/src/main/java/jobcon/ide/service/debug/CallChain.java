package jobcon.ide.service.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.spec.debuginfo.CodeBlockInfo;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.support.Hex;
import jobcon.vm.core.FaultReport;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.StopEvent;

/** A job's calls at a stop, in which each macro expansion that the user has written or stepped into counts as a call. */
public final class CallChain {
    public record Entry(String name, int address, Optional<SourceLine> line) {}

    private CallChain() {}

    /**
     * Innermost first.
     *
     * @param slot the job's first slot, or {@link JobSlots#NONE} for the code outside jobs
     */
    public static List<Entry> of(DebugSnapshot view, int slot) {
        List<FaultReport.CallFrame> calls = slot == JobSlots.NONE
                ? view.mainCallStack()
                : view.jobs().get(slot).callStack();
        List<Integer> addresses =
                calls.stream().map(FaultReport.CallFrame::address).toList();
        DebugInfo info = view.cartridge().debugInfo();
        List<Entry> chain = new ArrayList<>();
        int next = 0;
        StopEvent stop = view.stop().filter(found -> found.slot() == slot).orElse(null);
        if (stop != null) {
            // A watchpoint or fault shows an instruction that has run, and that may have made a call or a return.
            chain.addAll(expand(info, stop.address(), stop.line()));
            addresses = stop.report()
                    .map(report -> report.callStack().stream()
                            .map(FaultReport.CallFrame::address)
                            .toList())
                    .orElse(addresses);
            boolean called = stop.reason() == StopEvent.Reason.WATCHPOINT && addresses.indexOf(stop.address()) == 1;
            next = called ? 2 : 1;
        }
        addresses.stream()
                .skip(next)
                .forEach(address -> chain.addAll(expand(
                        info,
                        address,
                        info.spanAt(address)
                                .flatMap(span -> span.ownOrigins().stream().findFirst()))));
        return chain;
    }

    /** The shown line of an instruction, then the macro calls that led to that line. */
    private static List<Entry> expand(DebugInfo info, int address, Optional<SourceLine> shown) {
        String block = info.blockAt(address).map(CodeBlockInfo::name).orElse(Hex.address(address));
        List<SourceLine> origins =
                info.spanAt(address).map(StatementSpan::origins).orElse(List.of());
        if (origins.isEmpty()) {
            return List.of(new Entry(block, address, Optional.empty()));
        }
        List<Entry> entries = new ArrayList<>();
        for (int i = Math.max(0, shown.map(origins::indexOf).orElse(0)); i < origins.size(); i++) {
            String name = i + 1 < origins.size() ? origins.get(i + 1).text().strip() + " (macro)" : block;
            entries.add(new Entry(name, address, Optional.of(origins.get(i))));
        }
        return entries;
    }
}
