package jobcon.samples;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;
import jobcon.vm.core.Machine;

/**
 * A library macro, its parameters and a model of its result, for {@link MacroCases}.
 *
 * <pre>{@code
 * MacroCase.of("coin", "unless_paid").start("mov [credits], 3").bytes("count", 2, 0, 255).target()
 *         .writes("credits").expect(run -> assertThat(run.branched()).isEqualTo(run.arg("count") > 3));
 * }</pre>
 *
 * Each call either gets an error on its own line, or satisfies the model, writes only the macro's own memory, changes
 * only the registers that its header lists, and steps a stepped pointer once. Calls run in a sprite job.
 */
final class MacroCase {
    /** The label that {@link #target()} passes. */
    static final String TARGET = "@else";

    sealed interface Parameter {}

    /** An argument that is passed as it is written. */
    record Verbatim(String text) implements Parameter {}

    /**
     * @param size that at which the macro reads memory with no declared size
     * @param signedBytes whether a byte holds -128 to 127 for it, and not 0 to 255
     * @param values the first is used while other arguments vary
     */
    record Numeric(String name, OperandSize size, boolean signedBytes, List<Integer> values) implements Parameter {}

    record Range(int start, int length) {}

    /**
     * The machine just after a call. Registers are unsigned.
     *
     * @param label the address of the call, which for a data macro is that of its data
     */
    record Run(Play play, Play.Job job, Map<String, Integer> arguments, boolean branched, int label) {
        int arg(String name) {
            return arguments.get(name);
        }

        int a() {
            return machine().register(Register.A);
        }

        int b() {
            return machine().register(Register.B);
        }

        int d() {
            return machine().register(Register.D);
        }

        int x() {
            return machine().register(Register.X);
        }

        int y() {
            return machine().register(Register.Y);
        }

        boolean carry() {
            return (machine().register(Register.F) & 1) != 0;
        }

        boolean zero() {
            return (machine().register(Register.F) & 4) != 0;
        }

        Machine machine() {
            return play.machine();
        }

        /** A byte of what a data macro made. */
        int dataByte(int offset) {
            return machine().peek(label + offset);
        }

        int dataWord(int offset) {
            return machine().peekWord(label + offset);
        }
    }

    final String file;
    final String macro;
    final boolean data;
    final List<Parameter> parameters = new ArrayList<>();
    final Map<String, List<Integer>> refused = new LinkedHashMap<>();
    final List<String> ownNames = new ArrayList<>();
    final List<Range> ownRanges = new ArrayList<>();
    String declarations = "";
    String start = "";
    Predicate<ArgumentForm> leftOut = form -> false;
    boolean everyForm;
    Consumer<Run> model = run -> {
        throw new AssertionError("the case has no expect");
    };

    private MacroCase(String file, String macro, boolean data) {
        this.file = file;
        this.macro = macro;
        this.data = data;
    }

    /** {@code file} has no folder or extension. */
    static MacroCase of(String file, String macro) {
        return new MacroCase(file, macro, false);
    }

    /** A macro that makes data, which the model reads with {@link Run#dataByte}. */
    static MacroCase ofData(String file, String macro) {
        return new MacroCase(file, macro, true);
    }

    /** Source for the top level. */
    MacroCase declare(String source) {
        declarations += source + "\n";
        return this;
    }

    /** The first lines of the job. Every call starts from the state that they leave. */
    MacroCase start(String source) {
        start += source + "\n";
        return this;
    }

    MacroCase bytes(String name, int... values) {
        parameters.add(new Numeric(name, OperandSize.BYTE, false, list(values)));
        return this;
    }

    MacroCase words(String name, int... values) {
        parameters.add(new Numeric(name, OperandSize.WORD, false, list(values)));
        return this;
    }

    /** The parameter before this takes a byte as signed. */
    MacroCase signedBytes() {
        Numeric last = (Numeric) parameters.remove(parameters.size() - 1);
        parameters.add(new Numeric(last.name(), last.size(), true, last.values()));
        return this;
    }

    MacroCase text(String argument) {
        parameters.add(new Verbatim(argument));
        return this;
    }

    MacroCase target() {
        return text(TARGET);
    }

    /** Constants that must be errors. */
    MacroCase refuses(String name, int... values) {
        refused.put(name, list(values));
        return this;
    }

    /** No call may be refused, unless it gives a word to a byte parameter. Otherwise only constants must build. */
    MacroCase acceptsEveryForm() {
        everyForm = true;
        return this;
    }

    /** Leaves out forms that mean something else to this macro, or that would disturb a {@link #text} argument. */
    MacroCase without(Predicate<ArgumentForm> forms) {
        leftOut = leftOut.or(forms);
        return this;
    }

    /** Variables, {@code me} or {@code spr}. The stacks and the library's private variables need no mention. */
    MacroCase writes(String... names) {
        ownNames.addAll(List.of(names));
        return this;
    }

    MacroCase writes(int first, int length) {
        ownRanges.add(new Range(first, length));
        return this;
    }

    MacroCase expect(Consumer<Run> check) {
        model = check;
        return this;
    }

    private static List<Integer> list(int... values) {
        return Arrays.stream(values).boxed().toList();
    }
}
