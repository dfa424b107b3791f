package jobcon.assembler.layout;

import jobcon.assembler.eval.Evaluator;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Problem;
import jobcon.spec.isa.Encoder;
import jobcon.spec.isa.Instruction;
import org.jspecify.annotations.Nullable;

/** One item while layout is deciding its address and length. */
final class Cell {
    /** An instruction that has shrunk this often is chasing its own length. */
    private static final int MOST_SHRINKS = 3;

    final Item item;
    int address;
    int length;

    @Nullable
    Template template;

    @Nullable
    Instruction instruction;
    /** An instruction's bytes at its present address. */
    byte[] code = {};
    /** Why it has no bytes at its present address. */
    @Nullable
    Problem failure;
    /** Whether it depends on an address, and so must be measured again when any moves. */
    boolean movable = true;

    private Encoder.Form form = Encoder.Form.SHORTEST;
    private int shrinks;

    Cell(Item item) {
        this.item = item;
    }

    /** Takes the longest form, whose length no value can change. */
    void pin() {
        form = Encoder.Form.LONGEST;
    }

    /** Measures it with the addresses as they stand, and says whether its length changed. */
    boolean measure(Evaluator values) {
        if (!movable) {
            return false;
        }
        int before = length;
        values.takeReadAddress();
        failure = null;
        try {
            if (item instanceof Item.Code statement) {
                encode(statement, values);
            } else if (item instanceof Item.Data data) {
                length = data.content().length(values);
            }
        } catch (Problem problem) {
            failure = problem;
        }
        movable = values.takeReadAddress()
                || (template != null && template.operation().hasShortForm());
        if (length < before && ++shrinks == MOST_SHRINKS) {
            pin();
        }
        return length != before;
    }

    private void encode(Item.Code statement, Evaluator values) {
        if (template == null) {
            template = Template.of(statement, values);
        }
        instruction = template.evaluate(values);
        code = Encoder.encode(instruction, address, form);
        length = code.length;
    }
}
