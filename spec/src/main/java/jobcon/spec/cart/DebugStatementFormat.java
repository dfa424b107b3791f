package jobcon.spec.cart;

import java.util.ArrayList;
import java.util.List;
import jobcon.spec.debuginfo.DebugExpression;
import jobcon.spec.debuginfo.DebugStatement;
import jobcon.spec.debuginfo.MessagePart;
import jobcon.spec.debuginfo.Operator;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;

/** Writes and reads the cartridge section that holds the operands of {@code log} and {@code check}. */
final class DebugStatementFormat {
    private static final int VERSION = 1;

    /** The deepest nesting of an expression. The assembler's own limit gives less than this. */
    private static final int MAX_DEPTH = 1_000;

    private static final int LOG = 0;
    private static final int CHECK = 1;

    private static final int TEXT = 0;
    private static final int FIRST_FORMAT = 1;

    private static final int CONSTANT = 0;
    private static final int REGISTER = 1;
    private static final int LOAD = 2;
    private static final int JOB = 3;
    private static final int CALCULATION = 4;

    private static final List<Register> REGISTERS =
            List.of(Register.A, Register.B, Register.D, Register.X, Register.Y, Register.SP, Register.F);

    private DebugStatementFormat() {}

    static ByteWriter write(List<DebugStatement> statements) {
        ByteWriter out = new ByteWriter().u16(VERSION);
        return out.list(statements, statement -> write(out, statement));
    }

    /** A section of a newer version is skipped: the game plays as if it were stripped. */
    static List<DebugStatement> read(ByteReader in) throws FormatException {
        if (in.u16() > VERSION) {
            return List.of();
        }
        List<DebugStatement> statements = in.list(() -> statement(in));
        int free = MemoryMap.ROM;
        for (DebugStatement statement : statements) {
            in.require(statement.address() >= free, "statements out of order");
            free = statement.address() + 1;
        }
        return statements;
    }

    private static void write(ByteWriter out, DebugStatement statement) {
        out.u16(statement.address()).list(statement.message(), part -> write(out, part));
        if (statement instanceof DebugStatement.Check check) {
            write(out.u8(CHECK), check.condition());
            out.text(check.text()).list(check.terms(), term -> write(out.text(term.text()), term.value()));
        } else {
            out.u8(LOG);
        }
    }

    private static DebugStatement statement(ByteReader in) throws FormatException {
        int address = in.u16();
        List<MessagePart> message = in.list(() -> part(in));
        int form = in.u8();
        if (form == LOG) {
            return new DebugStatement.Log(address, message);
        }
        in.require(form == CHECK, "an unknown form of statement");
        return new DebugStatement.Check(
                address,
                expression(in, 0),
                in.text(),
                in.list(() -> new DebugStatement.Term(in.text(), expression(in, 0))),
                message);
    }

    private static void write(ByteWriter out, MessagePart part) {
        if (part instanceof MessagePart.Value value) {
            write(out.u8(FIRST_FORMAT + value.format().ordinal()), value.expression());
        } else if (part instanceof MessagePart.Text text) {
            out.u8(TEXT).text(text.text());
        }
    }

    private static MessagePart part(ByteReader in) throws FormatException {
        int form = in.u8();
        if (form == TEXT) {
            return new MessagePart.Text(in.text());
        }
        MessagePart.Format format = in.entry(List.of(MessagePart.Format.values()), form - FIRST_FORMAT, "format");
        return new MessagePart.Value(expression(in, 0), format);
    }

    static void write(ByteWriter out, DebugExpression expression) {
        if (expression instanceof DebugExpression.Constant constant) {
            out.u8(CONSTANT).u32((int) constant.value()).u32((int) (constant.value() >> Integer.SIZE));
        } else if (expression instanceof DebugExpression.RegisterValue value) {
            out.u8(REGISTER).u8(REGISTERS.indexOf(value.register()));
        } else if (expression instanceof DebugExpression.Load load) {
            write(out.u8(LOAD), load.address());
            out.u8(load.size().bytes());
        } else if (expression instanceof DebugExpression.JobValue value) {
            out.u8(JOB).u8(value.ordinal());
        } else if (expression instanceof DebugExpression.Calculation calculation) {
            out.u8(CALCULATION).u8(calculation.operator().ordinal());
            calculation.operands().forEach(operand -> write(out, operand));
        }
    }

    static DebugExpression expression(ByteReader in, int depth) throws FormatException {
        in.require(depth < MAX_DEPTH, "an expression nested too deeply");
        int form = in.u8();
        in.require(form <= CALCULATION, "an unknown form of expression");
        return switch (form) {
            case CONSTANT -> new DebugExpression.Constant((in.u32() & 0xFFFFFFFFL) | (long) in.u32() << Integer.SIZE);
            case REGISTER -> new DebugExpression.RegisterValue(in.entry(REGISTERS, in.u8(), "register"));
            case LOAD ->
                new DebugExpression.Load(
                        expression(in, depth + 1), in.entry(List.of(OperandSize.values()), in.u8() - 1, "size"));
            case JOB -> in.entry(List.of(DebugExpression.JobValue.values()), in.u8(), "value of a job");
            default -> calculation(in, depth);
        };
    }

    private static DebugExpression calculation(ByteReader in, int depth) throws FormatException {
        Operator operator = in.entry(List.of(Operator.values()), in.u8(), "operator");
        List<DebugExpression> operands = new ArrayList<>();
        while (operands.size() < operator.arity()) {
            operands.add(expression(in, depth + 1));
        }
        return new DebugExpression.Calculation(operator, operands);
    }
}
