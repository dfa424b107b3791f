package jobcon.assembler.prove.cfg;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.eval.ExpressionSymbols;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.layout.PlacedItem;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.cfg.CfgInstruction.Flow;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/** The control-flow graph of the whole program, with one vertex per instruction. */
public final class ControlFlowGraph {
    /** In address order. */
    public final List<CfgInstruction> instructions = new ArrayList<>();

    /** The blocks of code, in address order. */
    public final List<Symbol.BlockSymbol> blocks;

    public final LaidOutProgram program;
    public final ExpressionSymbols names;

    private final @Nullable CfgInstruction[] byAddress = new CfgInstruction[MemoryMap.ROM_SIZE];
    private final Map<Symbol.BlockSymbol, CfgInstruction> entries = new HashMap<>();
    private final Map<Integer, Symbol.BlockSymbol> jobs = new HashMap<>();
    private final Map<CfgInstruction, List<Expr<SourceSite>>> declared = new LinkedHashMap<>();

    private final Map<Section, SectionCode> bySection = new HashMap<>();

    private record SectionCode(int revision, List<CfgInstruction> instructions) {}

    /** @param previous the graph of the previous build, whose instructions this one takes over, so that it is no longer valid */
    public ControlFlowGraph(LaidOutProgram program, @Nullable ControlFlowGraph previous) {
        this.program = program;
        blocks = program.blocks();
        program.kinds().forEach((job, kind) -> jobs.put(kind.id(), job));
        List<InstructionLinks> oldLinks = new ArrayList<>();
        for (Symbol.BlockSymbol block : blocks) {
            int revision = block.section.revision();
            SectionCode before = previous == null ? null : previous.bySection.get(block.section);
            List<CfgInstruction> old = before != null && before.revision == revision ? before.instructions : List.of();
            bySection.put(block.section, new SectionCode(revision, read(block, old, oldLinks)));
        }
        names = new ExpressionSymbols(program.values().resolver(), ExpressionSymbols.Mode.DEPENDENCIES);
        IndirectTargetResolver lists = new IndirectTargetResolver(this, declared);
        for (CfgInstruction step : instructions) {
            link(step, lists);
        }
        lists.findOmissions();
        BranchPruner.pruneBranches(this);
        for (InstructionLinks links : oldLinks) {
            links.compare();
        }
    }

    /** Whether an instruction of the previous build is in this graph too, with the same links. */
    public boolean keeps(CfgInstruction old) {
        return old.id < instructions.size() && instructions.get(old.id).equals(old) && !old.linksChanged;
    }

    /** A block's first instruction, unless it is empty or starts with data. */
    public @Nullable CfgInstruction entry(Symbol.BlockSymbol block) {
        return entries.get(block);
    }

    /** Adds a block's instructions and returns them, reusing those of its {@code old} ones that still fit. */
    private List<CfgInstruction> read(
            Symbol.BlockSymbol block, List<CfgInstruction> old, List<InstructionLinks> oldLinks) {
        List<CfgInstruction> steps = new ArrayList<>(old.size());
        CfgInstruction last = null;
        int kindId = program.addresses().kindIdOf(block);
        int start = program.addresses().startOf(block.section);
        for (PlacedItem placed : Objects.requireNonNull(program.rom().get(block.section))) {
            DecodedInstruction decoded = placed.decoded();
            if (decoded != null) {
                boolean startsBlock = placed.address() == start;
                CfgInstruction step = steps.size() < old.size() ? old.get(steps.size()) : null;
                if (step != null && step.canMoveTo(kindId, startsBlock, placed, decoded.instruction())) {
                    oldLinks.add(new InstructionLinks(step));
                    step.moveTo(instructions.size(), placed, decoded.instruction());
                } else {
                    step = new CfgInstruction(
                            instructions.size(), block, kindId, startsBlock, placed, decoded.instruction());
                }
                steps.add(step);
                instructions.add(step);
                byAddress[placed.address() - MemoryMap.ROM] = step;
                if (step.startsBlock) {
                    entries.put(block, step);
                } else if (last != null && last.placed.end() == placed.address()) {
                    last.next = step;
                }
                last = step;
            } else if (last != null && placed.item() instanceof SectionItem.Targets targets) {
                declared.computeIfAbsent(last, step -> new ArrayList<>()).addAll(targets.expressions());
            }
        }
        return steps;
    }

    private void link(CfgInstruction step, IndirectTargetResolver lists) {
        if (step.flow == Flow.FALL_THROUGH || step.flow == Flow.RETURN || step.flow == Flow.END) {
            return;
        }
        if (step.operand(0) instanceof Operand.Value value) {
            CfgInstruction target = resolve(step, new JumpDestination(step.written(0), value.value()));
            step.targets = target == null ? List.of() : List.of(target);
        } else {
            Set<CfgInstruction> targets = new LinkedHashSet<>();
            List<JumpDestination> listed = lists.listed(step);
            step.hasUnknownTargets = listed.isEmpty();
            for (JumpDestination entry : listed) {
                CfgInstruction target = resolve(step, entry);
                if (target != null) {
                    targets.add(target);
                }
            }
            if (step.hasUnknownTargets && step.flow == Flow.BECOME) {
                step.likelyTargets = guess(step, lists.inferred(step));
            }
            step.targets = List.copyOf(targets);
        }
        if (step.flow != Flow.BECOME && (step.hasUnknownTargets || step.invalidTarget != null)) {
            step.traits |= InstructionTrait.UNBOUNDED.bit | InstructionTrait.LEAVES_TURN.bit;
        }
    }

    /** The likely targets of a {@code become}. If none can be inferred, any kind of the job's class. */
    private List<CfgInstruction> guess(CfgInstruction become, List<JumpDestination> inferred) {
        if (!inferred.isEmpty()) {
            return inferred.stream()
                    .flatMap(kind -> Stream.ofNullable(stepFor(become, kind)))
                    .distinct()
                    .toList();
        }
        return program.kinds().keySet().stream()
                .filter(job -> !become.block.isJob() || job.kind == become.block.kind)
                .flatMap(job -> Stream.ofNullable(entry(job)))
                .toList();
    }

    /** The instruction at a destination. If there is none, marks the jump and returns null. */
    private @Nullable CfgInstruction resolve(CfgInstruction step, JumpDestination destination) {
        CfgInstruction target = stepFor(step, destination);
        if (target != null) {
            return target;
        } else if (step.flow == Flow.BECOME) {
            step.hasUnknownTargets = true;
            step.likelyTargets = step.likelyTargets.isEmpty() && declared.containsKey(step)
                    ? guess(step, List.of())
                    : step.likelyTargets;
        } else if (!(program.values().resolver().findTarget(destination.written()) instanceof Symbol.BlockSymbol block
                && block.isProc())) {
            step.invalidTarget = destination.written().at().text();
        } else {
            // The proc has no first instruction, which is reported as its own error.
            step.hasUnknownTargets = true;
            step.traits |= InstructionTrait.UNBOUNDED.bit;
        }
        return null;
    }

    /** The instruction to which a jump or a {@code become} transfers control, or null. */
    @Nullable
    CfgInstruction stepFor(CfgInstruction from, JumpDestination destination) {
        if (from.flow == Flow.BECOME) {
            Symbol.BlockSymbol job = jobs.get(destination.value());
            return job == null ? null : entry(job);
        }
        return isInstruction(destination) ? at(destination.value()) : null;
    }

    boolean isInstruction(JumpDestination destination) {
        CfgInstruction step = at(destination.value());
        return step != null && !(step.startsBlock && endsBlock(destination.written()));
    }

    boolean startsProc(int address) {
        CfgInstruction step = at(address);
        return step != null && step.block.isProc() && step.startsBlock;
    }

    /** The expressions of an instruction's {@code .targets} directives. */
    public List<Expr<SourceSite>> declaredTargets(CfgInstruction step) {
        return declared.getOrDefault(step, List.of());
    }

    boolean namesTable(Expr<SourceSite> expr) {
        return names.in(expr).stream().anyMatch(JumpTableReader::isTable);
    }

    boolean isKind(int id) {
        return jobs.containsKey(id);
    }

    private @Nullable CfgInstruction at(int value) {
        int address = value & OperandSize.WORD.mask();
        return address < MemoryMap.ROM || value == Symbol.UNPLACED ? null : byAddress[address - MemoryMap.ROM];
    }

    /** A label just before an {@code .end}, like an empty proc, shares its address with whatever comes next. */
    private boolean endsBlock(Expr<SourceSite> written) {
        Symbol symbol = program.values().resolver().findTarget(written);
        return (symbol instanceof Symbol.Label label
                        && program.addresses().of(label) == program.addresses().endOf(label.section))
                || (symbol instanceof Symbol.BlockSymbol block
                        && program.addresses().lengthOf(block.section) == 0);
    }

    /** Whether an instruction is an indirect jump or call with no {@code .targets}. */
    public boolean lacksTargets(CfgInstruction step) {
        return (step.operation == Operation.JMP_INDIRECT || step.operation == Operation.CALL_INDIRECT)
                && !declared.containsKey(step);
    }
}
