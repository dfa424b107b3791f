package jobcon.vm.core;

import java.util.Arrays;
import java.util.ServiceLoader;
import jobcon.spec.cart.Cartridge;
import org.jspecify.annotations.Nullable;

/** Runs the instructions that need no {@link InstructionExecutor}: as {@link Translations} where there are any, or else interpreted. */
final class FastPath {
    private static final int DEFAULT_THRESHOLD = 8192;

    /** A machine that stops within this many cycles of work never loads the translator. */
    private static final int WARM_UP_CYCLES = 1_000_000;

    /** Nor does a game that takes more frames than this for that work: in hours of play, translation would not repay its start. */
    private static final int WARM_UP_FRAMES = 2000;

    /** TeaVM omits this class, so the web page has only the interpreter. */
    private static final class Service {
        static final @Nullable Translator TRANSLATOR = ServiceLoader.load(
                        Translator.class, Translator.class.getClassLoader())
                .findFirst()
                .orElse(null);
    }

    private final FastInterpreter interpreter;

    private final Cartridge cartridge;
    private final MachineComponents components;
    private final Cpu cpu;
    private final PredecodedProgram code;

    /** Those for no trace, then those for each detail of a trace. Each is made when it is first needed. */
    private final @Nullable Translations[] translationSets =
            new Translations[1 + InstructionTrace.Detail.values().length];

    /** The cycle at which the budget of an untraced run ends. The clock itself is advanced only after the run. */
    int budgetEnd;

    private int threshold = Machine.NEVER_TRANSLATE;
    private boolean thresholdChosen;
    private int interpretedCycles;
    private int warmUpStartFrame;

    FastPath(Cartridge cartridge, MachineComponents components) {
        this.cartridge = cartridge;
        this.components = components;
        cpu = components.cpu;
        code = components.code;
        interpreter = new FastInterpreter(cpu, components.stack, code);
    }

    /** See {@link Machine#setTranslationThreshold}. */
    void setThreshold(int runs) {
        threshold = runs;
        thresholdChosen = true;
        Arrays.fill(translationSets, null);
        code.translations.clear();
    }

    /** Call this before each run that is longer than a step. */
    void translateHotCode() {
        InstructionTrace trace = components.probeHolder.batch;
        Translations translations = translationSets[indexOf(trace)];
        if (translations != null) {
            translations.update();
        } else if (threshold != Machine.NEVER_TRANSLATE) {
            attachTranslator(trace);
        } else if (!thresholdChosen && interpretedCycles >= WARM_UP_CYCLES) {
            if (components.clock.frame - warmUpStartFrame <= WARM_UP_FRAMES) {
                setThreshold(DEFAULT_THRESHOLD);
            }
            warmUpStartFrame = components.clock.frame;
            interpretedCycles = 0;
        }
    }

    /**
     * Runs the instructions that start within a budget of cycles, up to the first that needs the executor. Returns the cycles used.
     *
     * @param trace null, or the machine's present batch
     */
    int run(int budget, @Nullable InstructionTrace trace) {
        Translations translations = translationSets[indexOf(trace)];
        if (translations == null) {
            int spent = interpreter.run(budget, trace, null);
            interpretedCycles += spent;
            return spent;
        }
        budgetEnd = components.clock.cycle + budget;
        int left = budget;
        while (true) {
            left -= translations.run(left);
            int spent = code.isFast(cpu.pc) ? interpreter.run(left, trace, translations) : 0;
            left -= spent;
            if (spent == 0 || left <= 0 || !code.isFast(cpu.pc)) {
                return budget - left;
            }
        }
    }

    private void attachTranslator(@Nullable InstructionTrace trace) {
        if (!WebBuild.isRunning() && Service.TRANSLATOR != null) {
            TranslationPort port = new TranslationPort(cartridge, components, trace == null ? null : trace.detail);
            Translations translations = Service.TRANSLATOR.attach(port, threshold);
            translationSets[indexOf(trace)] = translations;
            code.translations.add(translations);
        }
    }

    private static int indexOf(@Nullable InstructionTrace trace) {
        return trace == null ? 0 : 1 + trace.detail.ordinal();
    }
}
