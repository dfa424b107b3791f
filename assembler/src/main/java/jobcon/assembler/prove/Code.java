package jobcon.assembler.prove;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.layout.LaidOut;
import jobcon.assembler.layout.Placed;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Decoded;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/** The control-flow graph of the whole program, with one vertex per instruction. */
final class Code {
    /** In address order. */
    final List<Step> steps = new ArrayList<>();

    /** The blocks of code, in address order. */
    final List<Symbol.BlockName> blocks;

    final LaidOut program;
    final NamedSymbols names;

    private final @Nullable Step[] byAddress = new Step[MemoryMap.ROM_SIZE];
    private final Map<Symbol.BlockName, Step> entries = new HashMap<>();
    private final Map<Integer, Symbol.BlockName> jobs = new HashMap<>();
    private final Map<Step, List<Expr<Site>>> declared = new LinkedHashMap<>();

    Code(LaidOut program) {
        this.program = program;
        blocks = program.blocks();
        program.kinds().forEach((job, kind) -> jobs.put(kind.id(), job));
        blocks.forEach(this::read);
        names = new NamedSymbols(program.values().resolver());
        TargetLists lists = new TargetLists(this, declared);
        steps.forEach(step -> link(step, lists));
        lists.findOmissions();
        KnownFlags.pruneBranches(this);
    }

    /** A block's first instruction, unless it is empty or starts with data. */
    @Nullable
    Step entry(Symbol.BlockName block) {
        return entries.get(block);
    }

    /** Whether a jump from one instruction to another is a tail call. */
    boolean isTailCall(Step from, Step to) {
        return !to.block.equals(from.block) && to.block.isProc() && to.equals(entry(to.block));
    }

    private void read(Symbol.BlockName block) {
        Step last = null;
        for (Placed placed : Objects.requireNonNull(program.rom().get(block.section))) {
            Decoded decoded = placed.decoded();
            if (decoded != null) {
                Step step = new Step(steps.size(), block, placed, decoded.instruction(), program.addresses());
                steps.add(step);
                byAddress[placed.address() - MemoryMap.ROM] = step;
                if (step.startsBlock) {
                    entries.put(block, step);
                } else if (last != null && last.placed.end() == placed.address()) {
                    last.next = step;
                }
                last = step;
            } else if (last != null && placed.item() instanceof Item.Targets targets) {
                declared.computeIfAbsent(last, step -> new ArrayList<>()).addAll(targets.expressions());
            }
        }
    }

    private void link(Step step, TargetLists lists) {
        if (step.flow == Step.Flow.ON || step.flow == Step.Flow.RETURN || step.flow == Step.Flow.END) {
            return;
        }
        Set<Step> targets = new LinkedHashSet<>();
        if (step.operand(0) instanceof Operand.Value value) {
            add(step, new Destination(step.written(0), value.value()), targets);
        } else {
            List<Destination> listed = lists.listed(step);
            step.open = listed.isEmpty();
            listed.forEach(entry -> add(step, entry, targets));
            if (step.open && step.flow == Step.Flow.BECOME) {
                step.guesses = guess(step, lists.inferred(step));
            }
        }
        step.targets = List.copyOf(targets);
        if (step.flow != Step.Flow.BECOME && (step.open || step.stray != null)) {
            step.traits.addAll(EnumSet.of(Trait.UNBOUNDED, Trait.LEAVES));
        }
    }

    /** The likely targets of a {@code become}. If none can be inferred, any kind of the job's class. */
    private List<Step> guess(Step become, List<Destination> inferred) {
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

    private void add(Step step, Destination destination, Set<Step> targets) {
        Step target = stepFor(step, destination);
        if (target != null) {
            targets.add(target);
        } else if (step.flow == Step.Flow.BECOME) {
            step.open = true;
            step.guesses = step.guesses.isEmpty() && declared.containsKey(step) ? guess(step, List.of()) : step.guesses;
        } else if (!(program.values().resolver().findTarget(destination.written()) instanceof Symbol.BlockName block
                && block.isProc())) {
            step.stray = destination.written().at().text();
        } else {
            // The proc has no first instruction, which is reported as its own error.
            step.open = true;
            step.traits.add(Trait.UNBOUNDED);
        }
    }

    /** The instruction to which a jump or a {@code become} transfers control, or null. */
    @Nullable
    Step stepFor(Step from, Destination destination) {
        if (from.flow == Step.Flow.BECOME) {
            Symbol.BlockName job = jobs.get(destination.value());
            return job == null ? null : entry(job);
        }
        return isInstruction(destination) ? at(destination.value()) : null;
    }

    boolean isInstruction(Destination destination) {
        Step step = at(destination.value());
        return step != null && !(step.equals(entry(step.block)) && endsBlock(destination.written()));
    }

    boolean startsProc(int address) {
        Step step = at(address);
        return step != null && step.block.isProc() && step.equals(entry(step.block));
    }

    /** The expressions of an instruction's {@code .targets} directives. */
    List<Expr<Site>> declaredTargets(Step step) {
        return declared.getOrDefault(step, List.of());
    }

    boolean isKind(int id) {
        return jobs.containsKey(id);
    }

    private @Nullable Step at(int value) {
        int address = value & Size.WORD.mask();
        return address < MemoryMap.ROM || value == Symbol.UNPLACED ? null : byAddress[address - MemoryMap.ROM];
    }

    /** A label just before an {@code .end}, like an empty proc, shares its address with whatever comes next. */
    private boolean endsBlock(Expr<Site> written) {
        Symbol symbol = program.values().resolver().findTarget(written);
        return (symbol instanceof Symbol.Label label
                        && program.addresses().of(label) == program.addresses().endOf(label.section))
                || (symbol instanceof Symbol.BlockName block
                        && program.addresses().lengthOf(block.section) == 0);
    }

    /** Whether an instruction is an indirect jump or call with no {@code .targets}. */
    boolean isBlind(Step step) {
        return (step.operation == Operation.JMP_INDIRECT || step.operation == Operation.CALL_INDIRECT)
                && !declared.containsKey(step);
    }
}
