package jobcon.assembler.layout;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.model.AddressTable;
import jobcon.assembler.model.DataContent;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.InstructionEncoder;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/**
 * One statement during branch relaxation: its current address, length and encoding. It lasts as long as its {@link
 * SectionMemo}, and keeps from one layout to the next whatever depends on nothing volatile.
 */
final class RelaxationItem {
    /** An instruction that has shrunk this often is oscillating, and is fixed at its longest form. */
    private static final int MOST_SHRINKS = 3;

    private static final int BYTES_PER_STEP = 16;
    private static final int NO_TARGET = -1;

    final SectionItem item;
    /** The item, if it is a label or an alignment. Each round looks for these among all the statements. */
    final Symbol.@Nullable Label label;

    final SectionItem.@Nullable Align align;
    int address;
    int length;

    @Nullable
    InstructionTemplate template;

    /** Why the statement cannot be encoded at its present address. */
    @Nullable
    Problem failure;

    /** Whether the statement depends on an address, and so must be measured again whenever addresses move. */
    boolean movable;

    private InstructionEncoder.Form form = InstructionEncoder.Form.SHORTEST;
    private final SourceSite site;
    private int shrinks;
    private @Nullable Instruction instruction;
    private ImmutableBytes bytes = ImmutableBytes.EMPTY;
    /** Whether {@link #bytes} and {@link #instruction} hold at any address, and in later layouts. */
    private boolean fixed;
    /** The work that a fixed statement took, which each layout is charged for. */
    private long steps;
    /** The operand of a branch, jump or call that is just a label or proc. Such an instruction is encoded only once. */
    private @Nullable Symbol target;

    private int targetAddress = NO_TARGET;
    private @Nullable PlacedItem placed;

    RelaxationItem(SectionItem item) {
        this.item = item;
        site = item.site();
        label = item instanceof SectionItem.LabelDefinition mark ? mark.label() : null;
        align = item instanceof SectionItem.Align padding ? padding : null;
        fixed = label != null;
    }

    /** Starts a layout. */
    void reset() {
        address = 0;
        length = 0;
        failure = null;
        movable = true;
        form = InstructionEncoder.Form.SHORTEST;
        shrinks = 0;
    }

    /** Fixes the instruction at its longest encoding, whose length does not depend on operand values. */
    void pin() {
        form = InstructionEncoder.Form.LONGEST;
    }

    /** Measures the statement with the current addresses, and returns whether its length changed. */
    boolean measure(ExpressionEvaluator values) {
        int before = length;
        failure = null;
        if (fixed) {
            values.workBudget().spend(site, steps);
            length = bytes.length();
            movable = false;
        } else if (!measureJump(values.addresses())) {
            evaluate(values);
        }
        if (length < before && ++shrinks == MOST_SHRINKS) {
            pin();
        }
        return length != before;
    }

    /** The statement at its final address. Reports or throws the errors in its data. */
    PlacedItem place(ExpressionEvaluator values, ProblemCollector problems, @Nullable CompiledDebugStatement debug) {
        PlacedItem before = placed;
        if (template == null) {
            if (!fixed) {
                write(values, problems);
            }
        } else if (targetAddress != NO_TARGET) {
            encodeJump(template);
        }
        DecodedInstruction earlier = before == null ? null : before.decoded();
        if (before != null && before.bytes().equals(bytes)) {
            if (before.address() == address && debug == null) {
                return before;
            }
            if (earlier != null && !earlier.instruction().operation().hasShortForm()) {
                instruction = earlier.instruction();
            }
        }
        Map<Integer, Symbol.Field> fields =
                before != null ? before.fields() : template == null ? Map.of() : template.ownFields(values.resolver());
        DecodedInstruction decoded = instruction == null ? null : new DecodedInstruction(instruction, address, length);
        placed = new PlacedItem(item, address, bytes, decoded, fields, debug);
        return placed;
    }

    private boolean measureJump(AddressTable addresses) {
        targetAddress = target instanceof Symbol.Label destination
                ? addresses.of(destination)
                : target instanceof Symbol.BlockSymbol proc ? addresses.startOf(proc.section) : NO_TARGET;
        if (template == null || targetAddress < 0 || targetAddress >= MemoryMap.SIZE) {
            targetAddress = NO_TARGET;
            return false;
        }
        length = InstructionEncoder.branchLength(
                address, targetAddress, template.operation().hasShortForm() ? form : InstructionEncoder.Form.LONGEST);
        return true;
    }

    private void encodeJump(InstructionTemplate jump) {
        instruction = new Instruction(jump.operation(), jump.size(), List.of(new Operand.Value(targetAddress)));
        bytes = ImmutableBytes.of(InstructionEncoder.encode(instruction, address, form));
    }

    private void evaluate(ExpressionEvaluator values) {
        long spent = values.workBudget().spent();
        values.takeReadAddress();
        values.takeReadVolatile();
        try {
            if (item instanceof SectionItem.Code statement) {
                if (template == null) {
                    template = InstructionTemplate.of(statement, values);
                    target = template.plainTarget(values.resolver());
                    if (measureJump(values.addresses())) {
                        return;
                    }
                }
                instruction = template.evaluate(values);
                bytes = ImmutableBytes.of(InstructionEncoder.encode(instruction, address, form));
                length = bytes.length();
                fixed = !values.takeReadVolatile() && !template.operation().hasShortForm();
                steps = values.workBudget().spent() - spent;
            } else if (item instanceof SectionItem.Data data) {
                length = data.content().length(values);
            } else if (item instanceof SectionItem.Invalid invalid) {
                failure = invalid.problem();
            }
        } catch (Problem problem) {
            failure = problem;
        }
        movable = values.takeReadAddress()
                || (template != null && template.operation().hasShortForm());
    }

    private void write(ExpressionEvaluator values, ProblemCollector problems) {
        long spent = values.workBudget().spent();
        values.workBudget().spend(item.site(), length / BYTES_PER_STEP);
        ByteBuffer out = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        boolean repeatable = false;
        if (item instanceof SectionItem.Data data) {
            values.takeReadVolatile();
            data.content().write(out, values, problems);
            // The length of a fill may be volatile, and the other contents come from assets.
            repeatable =
                    (data.content() instanceof DataContent.Numbers || data.content() instanceof DataContent.RawBytes)
                            && !values.takeReadVolatile()
                            && !problems.hasErrors();
        } else if (align != null) {
            Arrays.fill(out.array(), (byte) values.fitting(align.filler(), OperandSize.BYTE));
        } else if (item instanceof SectionItem.Targets targets) {
            for (Expr<SourceSite> destination : targets.expressions()) {
                problems.attempt(() -> values.fitting(destination, OperandSize.WORD));
            }
        }
        bytes = ImmutableBytes.of(out.array());
        fixed = repeatable;
        steps = values.workBudget().spent() - spent;
    }
}
