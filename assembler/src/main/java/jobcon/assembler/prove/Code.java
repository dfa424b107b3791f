package jobcon.assembler.prove;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.layout.LaidOut;
import jobcon.assembler.layout.Placed;
import jobcon.assembler.model.Effort;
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

/** The program's instructions, linked to those that can follow them. */
final class Code {
    /** In address order. */
    final List<Step> steps = new ArrayList<>();

    /** The blocks of code, in address order. */
    final List<Symbol.BlockName> blocks;

    private final LaidOut program;
    private final boolean skipLastEntry;
    private final @Nullable Step[] byAddress = new Step[MemoryMap.ROM_SIZE];
    private final Map<Symbol.BlockName, Step> entries = new HashMap<>();
    private final Map<Integer, Symbol.BlockName> jobs = new HashMap<>();
    private final Map<Step, List<Expr<Site>>> declared = new HashMap<>();

    Code(LaidOut program, Set<Weakening> weakenings) {
        this.program = program;
        skipLastEntry = weakenings.contains(Weakening.SKIP_LAST_TABLE_ENTRY);
        blocks = program.blocks();
        program.kinds().forEach((job, kind) -> jobs.put(kind.id(), job));
        blocks.forEach(this::read);
        steps.forEach(this::link);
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
                Step step = new Step(steps.size(), block, placed, decoded.instruction());
                steps.add(step);
                byAddress[placed.address() - MemoryMap.ROM] = step;
                if (placed.address() == block.section.start) {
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

    private void link(Step step) {
        if (step.flow == Step.Flow.ON || step.flow == Step.Flow.RETURN || step.flow == Step.Flow.END) {
            return;
        }
        Set<Step> targets = new LinkedHashSet<>();
        if (step.operand(0) instanceof Operand.Value value) {
            add(step, step.written(0), value.value(), targets);
        } else {
            List<Expr<Site>> listed = listed(step);
            step.open = listed.isEmpty();
            listed.forEach(expr -> add(step, expr, program.values().fitting(expr, Size.WORD), targets));
        }
        step.targets = List.copyOf(targets);
        if (step.flow != Step.Flow.BECOME && (step.open || step.stray != null)) {
            step.traits.addAll(EnumSet.of(Trait.UNBOUNDED, Trait.LEAVES));
        }
    }

    /** The entries of a jump's table, or what its {@code .targets} name. */
    private List<Expr<Site>> listed(Step step) {
        if (step.operand(0) instanceof Operand.Table table) {
            boolean skip = skipLastEntry && table.entries() > 1;
            return entriesOf(step.written(0))
                    .limit(table.entries() - (skip ? 1 : 0))
                    .toList();
        }
        return declared.getOrDefault(step, List.of()).stream()
                .flatMap(this::entriesOf)
                .peek(entry -> program.values().effort().spend(step.site(), Effort.TO_KEEP))
                .toList();
    }

    private Stream<Expr<Site>> entriesOf(Expr<Site> target) {
        return program.values().resolver().findTarget(target) instanceof Symbol.Label label
                        && !label.data.isEmpty()
                        && !label.section.inDataRom()
                        && label.data.get(0).element() == Size.WORD
                ? label.data.stream()
                        .takeWhile(data -> data.element() == Size.WORD)
                        .flatMap(data -> data.expressions().stream())
                : Stream.of(target);
    }

    private void add(Step step, Expr<Site> written, int value, Set<Step> targets) {
        if (step.flow == Step.Flow.BECOME) {
            Symbol.BlockName job = jobs.get(value);
            Step entry = job == null ? null : entry(job);
            step.open |= entry == null;
            Optional.ofNullable(entry).ifPresent(targets::add);
            return;
        }
        int address = value & Size.WORD.mask();
        Step target = address < MemoryMap.ROM ? null : byAddress[address - MemoryMap.ROM];
        if (target != null && (address != target.block.section.start || !endsBlock(written))) {
            targets.add(target);
        } else if (!(program.values().resolver().findTarget(written) instanceof Symbol.BlockName block
                && block.isProc())) {
            step.stray = written.at().text();
        } else {
            // The proc has no first instruction, and gets the error for that itself.
            step.open = true;
            step.traits.add(Trait.UNBOUNDED);
        }
    }

    /** A label just before an {@code .end}, like an empty proc, shares its address with whatever comes next. */
    private boolean endsBlock(Expr<Site> written) {
        Symbol symbol = program.values().resolver().findTarget(written);
        return (symbol instanceof Symbol.Label label && label.address == label.section.start + label.section.length)
                || (symbol instanceof Symbol.BlockName block && block.section.length == 0);
    }

    /** Whether a jump goes through a register or memory, with no word of where to. */
    boolean isBlind(Step step) {
        return (step.operation == Operation.JMP_INDIRECT || step.operation == Operation.CALL_INDIRECT)
                && !declared.containsKey(step);
    }
}
