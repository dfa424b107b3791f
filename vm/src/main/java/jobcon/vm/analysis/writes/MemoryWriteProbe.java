package jobcon.vm.analysis.writes;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.Keyframe;
import org.jspecify.annotations.Nullable;

/** A probe that reports the writes to a range of bytes. All that one instruction writes there is one match. */
final class MemoryWriteProbe implements ChangeProbe {
    private static final ChangeAuthor INTERRUPT = new ChangeAuthor.Interrupt();

    private final ChangeQuery.Writes query;
    private final int start;
    private final int end;
    private final Machine machine;
    private final Consumer<PendingChangeRecord> matches;
    /**
     * The range's contents before the current write. Cached, because a reset is reported only after the old values have
     * gone.
     */
    private final byte[] known;

    private @Nullable ChangeAuthor author;
    // The start of the current write; null if there is none.
    private @Nullable Moment moment;
    private int from;
    private int to;

    MemoryWriteProbe(ChangeQuery.Writes query, Machine machine, Consumer<PendingChangeRecord> matches) {
        this.query = query;
        this.machine = machine;
        this.matches = matches;
        start = query.address();
        end = start + query.length();
        known = new byte[query.length()];
        learn(machine, start, end);
    }

    @Override
    public void interruptBegins() {
        author = INTERRUPT;
    }

    @Override
    public void writes(int address, int length) {
        int first = Math.max(address, start);
        int last = Math.min(address + length, end);
        if (first >= last) {
            return;
        }
        if (moment == null) {
            moment = Moment.of(machine);
            from = first;
            to = first;
        }
        // An I/O register may have changed by itself.
        learn(machine, first, from);
        learn(machine, to, last);
        from = Math.min(from, first);
        to = Math.max(to, last);
    }

    @Override
    public void after() {
        if (moment != null) {
            see(moment, author, machine, from, to);
            moment = null;
        }
        author = null;
    }

    /** An instruction that faults may have written first. */
    @Override
    public void paused() {
        after();
    }

    @Override
    public void wasReset() {
        seeWhere(address -> resetSets(address) || differs(machine, address), ChangeProbe.lastReset(machine), machine);
    }

    @Override
    public void intervention(Keyframe outcome) {
        learn(machine, start, end);
        Machine edited = outcome.restoredOn(machine);
        seeWhere(address -> address < MemoryMap.ROM && differs(edited, address), new ChangeAuthor.Edit(), edited);
    }

    private static boolean resetSets(int address) {
        return address < MemoryMap.SAVED
                || (address >= MemoryMap.SAVED + MemoryMap.SAVED_SIZE && address < MemoryMap.IO);
    }

    private boolean differs(Machine now, int address) {
        return known[address - start] != (byte) now.peek(address);
    }

    private void seeWhere(IntPredicate written, ChangeAuthor who, Machine now) {
        int first = start;
        int last = end;
        while (first < last && !written.test(first)) {
            first++;
        }
        while (first < last && !written.test(last - 1)) {
            last--;
        }
        if (first < last) {
            see(Moment.of(now), who, now, first, last);
        }
    }

    private void see(Moment when, @Nullable ChangeAuthor who, Machine now, int writtenFrom, int writtenTo) {
        boolean whole = known.length <= OperandSize.WORD.bytes();
        int first = whole ? start : writtenFrom;
        int last = whole ? end : writtenTo;
        ImmutableBytes before = known(first, last);
        learn(now, first, last);
        StateChange.Wrote change = new StateChange.Wrote(first, before, known(first, last));
        if (change.changed() || !query.changesOnly()) {
            matches.accept(new PendingChangeRecord(when, who, change));
        }
    }

    private ImmutableBytes known(int first, int last) {
        return ImmutableBytes.of(Arrays.copyOfRange(known, first - start, last - start));
    }

    private void learn(Machine now, int first, int last) {
        for (int address = first; address < last; address++) {
            known[address - start] = (byte) now.peek(address);
        }
    }
}
