package jobcon.assembler.prove;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import jobcon.assembler.facts.BlockFacts;
import jobcon.assembler.facts.LineFacts;
import jobcon.assembler.facts.Registers;
import jobcon.assembler.layout.Placed;
import jobcon.assembler.model.Origin;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;

/** The proofs' results for each line and block, for the listing, the report and the index. */
public final class Facts {
    private record LineKey(SourceFile file, int line) {}

    private final Code code;
    private final CallGraph graph;
    private final IdentityHashMap<Placed, LineFacts> ofInstruction = new IdentityHashMap<>();

    Facts(Code code, CallGraph graph) {
        this.code = code;
        this.graph = graph;
    }

    /** The facts of an instruction; empty for any other item. */
    public Optional<LineFacts> of(Placed placed) {
        return Optional.ofNullable(instructions().get(placed));
    }

    public BlockFacts of(Symbol.BlockName block) {
        Routine routine = graph.ofBlock.get(block);
        Location at = block.site().location();
        if (routine == null) {
            Registers none = Cells.describe(0);
            return new BlockFacts(block.name(), at, OptionalInt.empty(), 0, false, false, none, none);
        }
        int bytes = block.isProc()
                ? Node.ADDRESS_BYTES + routine.jobBytes
                : block.isJob() ? Math.max(routine.jobBytes, Node.ADDRESS_BYTES) : routine.allBytes;
        return new BlockFacts(
                block.name(),
                at,
                routine.has(Trait.UNBOUNDED) ? OptionalInt.empty() : OptionalInt.of(bytes),
                routine.systemBytes,
                routine.has(Trait.GIVES_WAY),
                routine.returns,
                Cells.describe(block.isProc() ? routine.inputsOf(0) & Cells.ALL : 0),
                Cells.describe(block.isProc() ? routine.changes() : 0));
    }

    public List<BlockFacts> blocks() {
        return code.blocks.stream().map(this::of).toList();
    }

    /** The facts of each source line. A macro call covers its whole expansion; a line expanded several times shows its first expansion. */
    public List<LineFacts> lines() {
        Map<LineKey, LineFacts> lines = new LinkedHashMap<>();
        Map<LineKey, Origin> firsts = new HashMap<>();
        for (Step step : code.steps) {
            LineFacts facts = of(step.placed).orElseThrow();
            List<Site> sites = new ArrayList<>(List.of(step.site()));
            step.site().origin().causes().stream()
                    .filter(cause -> cause.kind() == Origin.Cause.Kind.MACRO)
                    .forEach(cause -> sites.add(cause.site()));
            for (Site site : sites) {
                LineKey place = new LineKey(site.origin().file(), site.origin().line());
                LineFacts known = lines.get(place);
                LineFacts first = known == null ? facts : known;
                boolean adds = known != null && site.origin().equals(firsts.get(place));
                firsts.putIfAbsent(place, site.origin());
                lines.put(
                        place,
                        new LineFacts(
                                site.location(),
                                first.address(),
                                first.cycles() + (adds ? facts.cycles() : 0),
                                first.depth(),
                                first.lost(),
                                first.givesWay() || facts.givesWay()));
            }
        }
        return List.copyOf(lines.values());
    }

    private synchronized IdentityHashMap<Placed, LineFacts> instructions() {
        if (!ofInstruction.isEmpty()) {
            return ofInstruction;
        }
        int[] depths = new int[code.steps.size()];
        int[] lost = new int[depths.length];
        BitSet givesWay = new BitSet();
        Arrays.fill(depths, Node.UNKNOWN);
        for (Routine routine : graph.routines) {
            for (Node node : routine.nodes) {
                int id = node.step.id;
                depths[id] = Math.max(depths[id], node.depth);
                lost[id] |= node.lost;
                givesWay.set(id, node.reaches(Trait.GIVES_WAY));
            }
        }
        Map<Integer, Registers> described = new HashMap<>();
        for (Step step : code.steps) {
            ofInstruction.put(
                    step.placed,
                    new LineFacts(
                            step.site().location(),
                            step.placed.address(),
                            step.instruction.cycles(step.placed.bytes().length()),
                            depths[step.id] == Node.UNKNOWN ? OptionalInt.empty() : OptionalInt.of(depths[step.id]),
                            described.computeIfAbsent(lost[step.id], Cells::describe),
                            givesWay.get(step.id) || step.has(Trait.GIVES_WAY)));
        }
        return ofInstruction;
    }
}
