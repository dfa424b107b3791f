package jobcon.assembler.prove;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import jobcon.assembler.facts.BlockFacts;
import jobcon.assembler.facts.LineFacts;
import jobcon.assembler.facts.RegisterSet;
import jobcon.assembler.layout.PlacedItem;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;
import org.jspecify.annotations.Nullable;

/** The proofs' results for each line and block, for the listing, the report and the index. */
public final class ProofResults {
    /** The facts of one source line, as its instructions are added. */
    private static final class Line {
        final CfgInstruction first;
        final LineOrigin firstExpansion;
        SourceSite site;
        int cycles;
        boolean mayYield;

        Line(CfgInstruction first, SourceSite site) {
            this.first = first;
            this.firstExpansion = site.origin();
            this.site = site;
        }
    }

    private final ControlFlowGraph code;
    private final CallGraph graph;

    // The next three are indexed by instruction id.
    private final int[] depths;
    private final int[] lost;
    private final boolean[] yielding;

    ProofResults(ControlFlowGraph code, CallGraph graph) {
        this.code = code;
        this.graph = graph;
        depths = new int[code.instructions.size()];
        lost = new int[depths.length];
        yielding = new boolean[depths.length];
        Arrays.fill(depths, RoutineNode.UNKNOWN);
        for (Routine routine : graph.routines) {
            for (RoutineNode node : routine.nodes) {
                int id = node.step.id;
                depths[id] = Math.max(depths[id], node.depth);
                lost[id] |= node.lost;
                yielding[id] = !node.callees.isEmpty() && node.reaches(InstructionTrait.YIELDS);
            }
        }
    }

    /** The facts of an instruction; empty for any other item. */
    public Optional<LineFacts> of(PlacedItem placed) {
        CfgInstruction step = code.instructionOf(placed);
        return step == null ? Optional.empty() : Optional.of(facts(step, step.site(), cycles(step), mayYield(step)));
    }

    public BlockFacts of(Symbol.BlockSymbol block) {
        Routine routine = graph.ofBlock.get(block);
        Location at = block.site().location();
        if (routine == null) {
            RegisterSet none = RegisterCells.describe(0);
            return new BlockFacts(block.name(), at, OptionalInt.empty(), 0, false, false, none, none);
        }
        int bytes = block.isProc()
                ? RoutineNode.ADDRESS_BYTES + routine.jobBytes
                : block.isJob() ? Math.max(routine.jobBytes, RoutineNode.ADDRESS_BYTES) : routine.allBytes;
        return new BlockFacts(
                block.name(),
                at,
                routine.has(InstructionTrait.UNBOUNDED) ? OptionalInt.empty() : OptionalInt.of(bytes),
                routine.systemBytes,
                routine.has(InstructionTrait.YIELDS),
                routine.returns,
                RegisterCells.describe(block.isProc() ? routine.inputsOf(0) & RegisterCells.ALL : 0),
                RegisterCells.describe(block.isProc() ? routine.changes() : 0));
    }

    public List<BlockFacts> blocks() {
        return code.blocks.stream().map(this::of).toList();
    }

    /** The facts of each source line. A macro call covers its whole expansion; a line expanded several times shows its first expansion. */
    public List<LineFacts> lines() {
        List<Line> lines = new ArrayList<>();
        Map<SourceFile, @Nullable Line[]> byFile = new HashMap<>();
        for (CfgInstruction step : code.instructions) {
            for (SourceSite site = step.site(); site != null; site = enclosingMacroCall(site)) {
                LineOrigin origin = site.origin();
                @Nullable
                Line[] ofFile = byFile.computeIfAbsent(
                        origin.file(), file -> new Line[file.lines().size() + 1]);
                Line line = ofFile[origin.line()];
                if (line == null) {
                    line = new Line(step, site);
                    ofFile[origin.line()] = line;
                    lines.add(line);
                }
                line.site = site;
                line.cycles += isSameExpansion(origin, line.firstExpansion) ? cycles(step) : 0;
                line.mayYield |= mayYield(step);
            }
        }
        List<LineFacts> facts = new ArrayList<>(lines.size());
        for (Line line : lines) {
            facts.add(facts(line.first, line.site, line.cycles, line.mayYield));
        }
        return Collections.unmodifiableList(facts);
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut: comparing two origins walks their expansion stacks.
    private static boolean isSameExpansion(LineOrigin one, LineOrigin other) {
        return one == other || (one.scope().equals(other.scope()) && one.equals(other));
    }

    private static @Nullable SourceSite enclosingMacroCall(SourceSite site) {
        LineOrigin.Cause cause = site.origin().cause();
        while (cause != null && !cause.isMacroCall()) {
            cause = cause.site().origin().cause();
        }
        return cause == null ? null : cause.site();
    }

    private LineFacts facts(CfgInstruction step, SourceSite site, int cycles, boolean mayYield) {
        int depth = depths[step.id];
        return new LineFacts(
                site.location(),
                step.placed.address(),
                cycles,
                depth == RoutineNode.UNKNOWN ? OptionalInt.empty() : OptionalInt.of(depth),
                RegisterCells.describe(lost[step.id]),
                mayYield);
    }

    private static int cycles(CfgInstruction step) {
        return step.instruction.cycles(step.placed.bytes().length());
    }

    private boolean mayYield(CfgInstruction step) {
        return yielding[step.id] || step.has(InstructionTrait.YIELDS);
    }
}
