package jobcon.samples;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import jobcon.samples.ArgumentForm.Mode;
import jobcon.samples.MacroCase.Numeric;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;

/** One call of a macro, and the instructions before it that give each argument its value. */
final class MacroCall {
    /** How one argument is written, and its value. */
    record Choice(Numeric parameter, ArgumentForm form, int value) {
        OperandSize size() {
            return form.size != null ? form.size : parameter.size();
        }

        boolean fits() {
            if (form.isConstant()) {
                return true;
            }
            boolean signed = parameter.signedBytes();
            return size() == OperandSize.WORD
                    ? value >= OperandSize.WORD.min() && value <= OperandSize.WORD.mask()
                    : value >= (signed ? Byte.MIN_VALUE : 0) && value <= (signed ? Byte.MAX_VALUE : 0xFF);
        }
    }

    /** What {@code x} holds if no argument needs another value in it. */
    static final int IDLE_X = 0x1E35;

    /** Where stepped and plain pointers start: RAM that no test program reaches with its variables. */
    private static final Map<Register, Integer> POINTERS = Map.of(Register.X, 0x1F40, Register.Y, 0x1FC0);

    private static final Map<Register, Integer> IDLE =
            Map.of(Register.A, 0x5A, Register.B, 0xC3, Register.X, IDLE_X, Register.Y, 0x1E97);

    final List<Choice> choices;
    final List<String> setup = new ArrayList<>();
    /** Constants for the end of the source. */
    final List<String> laterConstants = new ArrayList<>();
    /** {@code a}, {@code b}, {@code x} and {@code y} before the call. */
    final Map<Register, Integer> before = new EnumMap<>(Register.class);
    /** The same after it, if the macro changes nothing but the pointers that its arguments step. */
    final Map<Register, Integer> after = new EnumMap<>(Register.class);

    private final List<String> arguments = new ArrayList<>();
    private final MacroCase macro;
    private final Map<Integer, Integer> pointedAt = new LinkedHashMap<>();
    private int stacked;
    private boolean possible = true;

    private MacroCall(MacroCase macro, List<Choice> choices) {
        this.macro = macro;
        this.choices = choices;
    }

    /** Empty if the arguments cannot all have their values, as when two need different ones in a register. */
    static Optional<MacroCall> of(MacroCase macro, List<Choice> choices) {
        MacroCall call = new MacroCall(macro, choices);
        call.chooseRegisters();
        int index = 0;
        for (MacroCase.Parameter parameter : macro.parameters) {
            call.arguments.add(
                    parameter instanceof MacroCase.Verbatim verbatim ? verbatim.text() : call.argument(index++));
        }
        call.pointedAt.forEach((address, value) -> call.setup.add("mov.b [%d], %d".formatted(address, value)));
        call.before.forEach((register, value) -> call.setup.add("mov " + register.text() + ", " + value));
        return call.possible && choices.stream().allMatch(Choice::fits) ? Optional.of(call) : Optional.empty();
    }

    /** The variables or fields that hold the arguments of a macro. */
    static String cells(String prefix, MacroCase macro) {
        StringBuilder cells = new StringBuilder();
        for (int i = 0;
                i < macro.parameters.stream().filter(Numeric.class::isInstance).count();
                i++) {
            cells.append(".var _%1$s_byte%2$d: byte\n.var _%1$s_word%2$d: word\n".formatted(prefix, i));
        }
        return cells.toString();
    }

    String statement() {
        return macro.macro + " " + String.join(", ", arguments);
    }

    Map<String, Integer> values() {
        Map<String, Integer> values = new LinkedHashMap<>();
        choices.forEach(choice -> values.put(choice.parameter().name(), choice.value()));
        return values;
    }

    boolean mustBuild() {
        return choices.stream()
                .allMatch(choice -> choice.form().isConstant()
                        || (macro.everyForm
                                && choice.size().bytes()
                                        <= choice.parameter().size().bytes()));
    }

    @Override
    public String toString() {
        return statement() + " with " + values();
    }

    private void chooseRegisters() {
        Set<Register> pointers = EnumSet.noneOf(Register.class);
        for (Choice choice : choices) {
            Register register = choice.form().register;
            switch (choice.form().mode) {
                case REGISTER -> require(Objects.requireNonNull(register), choice.value());
                case POINTED_AT, STEP_UP, STEP_DOWN -> pointers.add(register);
                default -> {}
            }
        }
        pointers.forEach(pointer -> require(pointer, POINTERS.get(pointer)));
        IDLE.forEach(before::putIfAbsent);
        after.putAll(before);
    }

    private void require(Register register, int value) {
        if (register == Register.D) {
            require(Register.A, value >> 8);
            require(Register.B, value);
        } else {
            int bits = value & register.size().mask();
            possible &= before.computeIfAbsent(register, unset -> bits) == bits;
        }
    }

    /** What a register holds when the arguments so far have stepped it. */
    private int current(Register register) {
        return register == Register.D ? after.get(Register.A) << 8 | after.get(Register.B) : after.get(register);
    }

    private String argument(int index) {
        Choice choice = choices.get(index);
        ArgumentForm form = choice.form();
        String cell = choice.size().text() + index;
        if (form.register == null) {
            return switch (form.mode) {
                case VARIABLE -> stored("_early_" + cell, choice, "");
                case LATER_VARIABLE -> stored("_later_" + cell, choice, "");
                case FIELD -> stored("me._field_" + choice.size().text(), choice, "");
                case LATER_CONSTANT -> laterConstant(choice.value());
                default -> Integer.toString(choice.value());
            };
        }
        Register register = form.register;
        String name = register.text();
        return switch (form.mode) {
            case REGISTER -> name;
            case INDEXED -> stored("_early_" + cell, choice, "-(" + (short) current(register) + ")+" + name);
            case STACK -> onStack(choice);
            default -> throughPointer(register, choice);
        };
    }

    private String laterConstant(int value) {
        String name = ("LATER_" + value).replace('-', '_');
        laterConstants.add(name + " = " + value);
        return name;
    }

    private String stored(String place, Choice choice, String index) {
        setup.add("mov [" + place + "], " + (choice.value() & choice.size().mask()));
        return "[" + place + index + "]";
    }

    /** Later arguments are pushed first, so the first lies on top. */
    private String onStack(Choice choice) {
        OperandSize size = choice.size();
        setup.add(0, "push." + size.text().charAt(0) + " " + (choice.value() & size.mask()));
        stacked += size.bytes();
        return "[sp+" + (stacked - size.bytes()) + "]";
    }

    private String throughPointer(Register pointer, Choice choice) {
        Mode mode = choice.form().mode;
        int bytes = choice.size().bytes();
        int address = current(pointer) - (mode == Mode.STEP_DOWN ? bytes : 0);
        for (int i = 0; i < bytes; i++) {
            int part = choice.value() >> 8 * i & 0xFF;
            possible &= pointedAt.computeIfAbsent(address + i, unset -> part) == part;
        }
        after.put(pointer, address + (mode == Mode.STEP_UP ? bytes : 0));
        return "[" + (mode == Mode.STEP_DOWN ? "-" : "") + pointer.text() + (mode == Mode.STEP_UP ? "+]" : "]");
    }
}
