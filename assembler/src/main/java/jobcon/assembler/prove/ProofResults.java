package jobcon.assembler.prove;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
        final int first;
        final LineOrigin firstExpansion;
        SourceSite site;
        int cycles;
        boolean mayYield;

        Line(int first, SourceSite site) {
            this.first = first;
            this.firstExpansion = site.origin();
            this.site = site;
        }
    }

    private final List<Symbol.BlockSymbol> blocks;
    private final Map<Symbol.BlockSymbol, Routine> ofBlock;

    // Indexed by instruction id. These are copies, because a later build may take over the instructions.
    private final PlacedItem[] instructions;
    private final int[] depths;
    private final int[] lost;
    private final boolean[] yielding;

    ProofResults(ControlFlowGraph code, CallGraph graph) {
        blocks = code.blocks;
        ofBlock = graph.ofBlock;
        instructions = new PlacedItem[code.instructions.size()];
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
        for (CfgInstruction step : code.instructions) {
            instructions[step.id] = step.placed;
            yielding[step.id] |= step.has(InstructionTrait.YIELDS);
        }
    }

    /** The facts of an instruction; empty for any other item. */
    public Optional<LineFacts> of(PlacedItem placed) {
        int id = Arrays.binarySearch(instructions, placed, Comparator.comparingInt(PlacedItem::address));
        return id < 0 || placed.decoded() == null || !instructions[id].equals(placed)
                ? Optional.empty()
                : Optional.of(facts(id, placed.item().site(), cycles(placed), yielding[id]));
    }

    public BlockFacts of(Symbol.BlockSymbol block) {
        Routine routine = ofBlock.get(block);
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
        return blocks.stream().map(this::of).toList();
    }

    /** The facts of each source line. A macro call covers its whole expansion; a line expanded several times shows its first expansion. */
    public List<LineFacts> lines() {
        List<Line> lines = new ArrayList<>();
        Map<SourceFile, @Nullable Line[]> byFile = new HashMap<>();
        for (int id = 0; id < instructions.length; id++) {
            int cycles = cycles(instructions[id]);
            for (SourceSite site = instructions[id].item().site(); site != null; site = enclosingMacroCall(site)) {
                LineOrigin origin = site.origin();
                @Nullable
                Line[] ofFile = byFile.computeIfAbsent(
                        origin.file(), file -> new Line[file.lines().size() + 1]);
                Line line = ofFile[origin.line()];
                if (line == null) {
                    line = new Line(id, site);
                    ofFile[origin.line()] = line;
                    lines.add(line);
                }
                line.site = site;
                line.cycles += isSameExpansion(origin, line.firstExpansion) ? cycles : 0;
                line.mayYield |= yielding[id];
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

    private LineFacts facts(int id, SourceSite site, int cycles, boolean mayYield) {
        int depth = depths[id];
        return new LineFacts(
                site.location(),
                instructions[id].address(),
                cycles,
                depth == RoutineNode.UNKNOWN ? OptionalInt.empty() : OptionalInt.of(depth),
                RegisterCells.describe(lost[id]),
                mayYield);
    }

    private static int cycles(PlacedItem placed) {
        return Objects.requireNonNull(placed.decoded())
                .instruction()
                .cycles(placed.bytes().length());
    }
}
