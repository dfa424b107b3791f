package jobcon.vm.core;

import java.util.List;
import java.util.Optional;
import jobcon.spec.debuginfo.DebugExpression;
import jobcon.spec.debuginfo.Operator;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.machine.JobSlots;

/** Evaluates the operands of {@code log}, {@code check} and playtest hints. Its reads have no side effects, and no probe sees them. */
final class DebugExpressionEvaluator {
    /** An expression has no value. The message says why. */
    static final class NoValueException extends Exception {
        NoValueException(String reason) {
            super(reason);
        }
    }

    private final MachineComponents components;

    /** The operands of the operator that is being applied; reused, so that evaluation allocates nothing. */
    private final long[] values = new long[3];

    /** The job that {@code me} and {@code spr} refer to. */
    private int slot = JobSlots.NONE;

    DebugExpressionEvaluator(MachineComponents components) {
        this.components = components;
    }

    /** Evaluates for the running job. */
    long evaluate(DebugExpression expression) throws NoValueException {
        return evaluateFor(components.turn.slot, expression);
    }

    long evaluateFor(int job, DebugExpression expression) throws NoValueException {
        slot = job;
        return valueOf(expression);
    }

    private long valueOf(DebugExpression expression) throws NoValueException {
        if (expression instanceof DebugExpression.Constant constant) {
            return constant.value();
        } else if (expression instanceof DebugExpression.RegisterValue value) {
            return components.cpu.get(value.register());
        } else if (expression instanceof DebugExpression.Load load) {
            int address = (int) valueOf(load.address()) & 0xFFFF;
            int low = components.bus.peek(address);
            return load.size() == OperandSize.WORD ? low | components.bus.peek(address + 1) << 8 : low;
        } else if (expression instanceof DebugExpression.JobValue value) {
            return ofJob(value);
        }
        DebugExpression.Calculation calculation = (DebugExpression.Calculation) expression;
        List<DebugExpression> operands = calculation.operands();
        return switch (calculation.operator()) {
            case AND -> isTrue(operands.get(0)) && isTrue(operands.get(1)) ? 1 : 0;
            case OR -> isTrue(operands.get(0)) || isTrue(operands.get(1)) ? 1 : 0;
            case CHOICE -> valueOf(operands.get(isTrue(operands.get(0)) ? 1 : 2));
            default -> calculate(calculation.operator(), operands);
        };
    }

    boolean holds(DebugExpression condition) throws NoValueException {
        return evaluate(condition) != 0;
    }

    private boolean isTrue(DebugExpression operand) throws NoValueException {
        return valueOf(operand) != 0;
    }

    private long calculate(Operator operator, List<DebugExpression> operands) throws NoValueException {
        long first = valueOf(operands.get(0));
        long second = operands.size() > 1 ? valueOf(operands.get(1)) : 0;
        long third = operands.size() > 2 ? valueOf(operands.get(2)) : 0;
        values[0] = first;
        values[1] = second;
        values[2] = third;
        Optional<String> problem = operator.problem(values);
        if (problem.isPresent()) {
            throw new NoValueException(problem.get());
        }
        return operator.apply(values);
    }

    private int ofJob(DebugExpression.JobValue value) throws NoValueException {
        if (slot == JobSlots.NONE) {
            throw new NoValueException("no job is running");
        }
        boolean inSprite = value == DebugExpression.JobValue.SPRITE;
        if (!JobSlots.hasSprite(slot) && (inSprite || value == DebugExpression.JobValue.WORK_AREA)) {
            throw new NoValueException("a resident has no " + (inSprite ? "sprite" : "work area"));
        }
        return switch (value) {
            case SLOT -> slot;
            case KIND -> components.table.kind(slot);
            case WORK_AREA -> JobSlots.workArea(slot);
            case SPRITE -> JobSlots.sprite(slot);
        };
    }
}
