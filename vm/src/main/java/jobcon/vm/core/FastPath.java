package jobcon.vm.core;

import java.util.ServiceLoader;
import jobcon.spec.cart.Cartridge;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.PlatformMarker;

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

    final FastInterpreter interpreter;

    private final Cartridge cartridge;
    private final MachineComponents components;
    private final Cpu cpu;
    private final PredecodedProgram code;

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
    void setThreshold(int threshold) {
        thresholdChosen = true;
        if (!inBrowser()) {
            Translator translator = threshold == Machine.NEVER_TRANSLATE ? null : Service.TRANSLATOR;
            code.translations = translator == null
                    ? null
                    : translator.attach(new TranslationPort(cartridge, components), threshold);
        }
    }

    /** Call this before each run that is longer than a step. */
    void translateHotCode() {
        if (code.translations != null) {
            code.translations.update();
        } else if (!thresholdChosen && interpretedCycles >= WARM_UP_CYCLES) {
            if (components.clock.frame - warmUpStartFrame <= WARM_UP_FRAMES) {
                setThreshold(DEFAULT_THRESHOLD);
            }
            warmUpStartFrame = components.clock.frame;
            interpretedCycles = 0;
        }
    }

    /** Runs the instructions that start within a budget of cycles, up to the first that needs the executor. Returns the cycles used. */
    int run(int budget) {
        Translations translations = code.translations;
        if (translations == null) {
            int spent = interpreter.run(budget);
            interpretedCycles += spent;
            return spent;
        }
        int left = budget;
        while (true) {
            left -= translations.run(left);
            int spent = code.isFast(cpu.pc) ? interpreter.runToTranslatedCode(left, translations) : 0;
            left -= spent;
            if (spent == 0 || left <= 0 || !code.isFast(cpu.pc)) {
                return budget - left;
            }
        }
    }

    /** TeaVM replaces each call with true. */
    @PlatformMarker
    private static boolean inBrowser() {
        return false;
    }
}
