package jobcon.vm.history.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.JobKind;
import jobcon.spec.debuginfo.Block;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.Span;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Hex;

/**
 * The cycle profile of a range of frames. Counts are by address, and a hot swap moves no address, so a profile applies
 * to any cartridge of the run. Each list is sorted by descending cost and omits rows that cost nothing.
 */
public final class Profile {
    private final Frames frames;
    private final Tally tally;

    /** A source line, identified without its text, which macro arguments can change. */
    public record Line(String file, int number) {
        static Line of(SourceLine line) {
            return new Line(line.file(), line.line());
        }
    }

    Profile(Frames frames, Tally tally) {
        this.frames = frames;
        this.tally = tally;
    }

    public Frames frames() {
        return frames;
    }

    /** Every cycle that was not idle. */
    public long busy() {
        return tally.cyclesOf(Part.JOB) + tally.cyclesOf(Part.INTERRUPT) + tally.cyclesOf(Part.MAIN);
    }

    /** Each kind's turns with all that they call, then interrupts and the main loop. These add up to {@link #busy}. */
    public List<Cost> byKind(Cartridge cartridge) {
        DebugInfo info = cartridge.debugInfo();
        List<Cost> costs = new ArrayList<>();
        for (JobKind kind : cartridge.program().kinds()) {
            int id = kind.id();
            costs.add(cost(info, new Cost.Kind(id), kind.entry(), tally.cyclesOfKind(id), tally.turnsOfKind(id)));
        }
        int vblank = cartridge.program().vblankHandler();
        int timer = cartridge.program().timerHandler();
        int handler = tally.runsAt(vblank) > 0 ? vblank : timer;
        costs.add(cost(
                info, new Cost.Outside(Part.INTERRUPT), handler, tally.cyclesOf(Part.INTERRUPT), tally.interrupts()));
        costs.add(cost(info, new Cost.Outside(Part.MAIN), cartridge.program().main(), tally.cyclesOf(Part.MAIN), 0));
        return ranked(costs.stream());
    }

    /** Each block's own instructions, without what it calls. */
    public List<Cost> byProc(DebugInfo info) {
        return ranked(info.blocks().stream().map(block -> costOf(info, block)));
    }

    /** A library macro counts at the line that uses it. With no source, each instruction is a line. */
    public List<Cost> byLine(DebugInfo info) {
        if (info.spans().isEmpty()) {
            return ranked(IntStream.range(MemoryMap.ROM, MemoryMap.SIZE)
                    .filter(at -> tally.cyclesAt(at) > 0)
                    .mapToObj(at ->
                            cost(info, new Cost.Code(Hex.address(at)), at, tally.cyclesAt(at), tally.runsAt(at))));
        }
        Map<Line, Cost> costs = new LinkedHashMap<>();
        List<SourceLine> previous = List.of();
        for (Span span : code(info)) {
            List<SourceLine> own = ownOrigins(span);
            // One use of a library macro is many instructions, and runs as often as the first of them.
            boolean goesOn = own.size() < span.origins().size() && own.equals(previous);
            SourceLine line = own.get(0);
            int at = span.address();
            Cost cost = new Cost(
                    new Cost.Code(line.text()),
                    at,
                    Optional.of(line),
                    tally.cyclesAt(at),
                    goesOn ? 0 : tally.runsAt(at));
            costs.merge(Line.of(line), cost, Cost::plus);
            previous = own;
        }
        return ranked(costs.values().stream());
    }

    /**
     * The lines that generated instructions of which none ran. A macro's line counts only if none of its expansions
     * ran.
     */
    public Set<Line> neverRun(DebugInfo info) {
        Set<Line> idle = new HashSet<>();
        Set<Line> run = new HashSet<>();
        for (Span span : code(info)) {
            Set<Line> into = tally.runsAt(span.address()) > 0 ? run : idle;
            span.origins().forEach(origin -> into.add(Line.of(origin)));
        }
        idle.removeAll(run);
        return idle;
    }

    private Cost costOf(DebugInfo info, Block block) {
        long cycles = 0;
        long calls = 0;
        for (int at = block.start(); at < block.end(); at++) {
            cycles += tally.cyclesAt(at);
            calls += tally.callsOf(at);
        }
        return cost(info, new Cost.Code(block.name()), block.start(), cycles, calls);
    }

    private static Cost cost(DebugInfo info, Cost.Subject subject, int address, long cycles, long times) {
        Optional<SourceLine> outermost = info.spanAt(address)
                .map(span -> span.origins().get(span.origins().size() - 1));
        return new Cost(subject, address, outermost, cycles, times);
    }

    /**
     * A span's origins, starting at the innermost line of the user's own source, which is the line that the debugger
     * shows.
     */
    private static List<SourceLine> ownOrigins(Span span) {
        List<SourceLine> origins = span.origins();
        int own = 0;
        while (own < origins.size() - 1 && origins.get(own).file().startsWith("std/")) {
            own++;
        }
        return origins.subList(own, origins.size());
    }

    private static List<Span> code(DebugInfo info) {
        return info.spans().stream().filter(Span::code).toList();
    }

    private static List<Cost> ranked(Stream<Cost> costs) {
        return costs.filter(cost -> cost.cycles() > 0)
                .sorted(Comparator.comparingLong(Cost::cycles).reversed())
                .toList();
    }
}
