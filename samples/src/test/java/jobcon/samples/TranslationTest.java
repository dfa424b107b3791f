package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Random;
import jobcon.assembler.Assembler;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.spec.machine.MachineTiming;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Recorded games play the same interpreted, translated from the start, and translated in the background as by default. */
class TranslationTest {
    private static final int FRAMES_BETWEEN_STOPS = 50;

    @ParameterizedTest
    @CsvSource({"druaga, playthrough.input", "skyraid, demo.input", "swarm, demo.input"})
    void theStateIsTheSameAtRandomCycles(String game, String file) throws FileException {
        Cartridge cartridge = Assembler.assemble(Path.of(game, "main.asm")).orThrow();
        InputRecording recording = InputFile.read(Path.of(game, file), 0);
        Machine interpreted = new Machine(cartridge);
        interpreted.setTranslationThreshold(Machine.NEVER_TRANSLATE);
        Machine eager = new Machine(cartridge);
        eager.setTranslationThreshold(0);
        Machine[] translated = {eager, new Machine(cartridge)};
        Random random = new Random(19);

        while (interpreted.frame() < recording.frames()) {
            FrameInput input = recording.at(interpreted.frame());
            boolean stops = random.nextInt(FRAMES_BETWEEN_STOPS) == 0;
            int cycle = stops ? random.nextInt(1 << random.nextInt(16)) : MachineTiming.CYCLES_PER_FRAME;
            interpreted.runTo(input, cycle);
            for (Machine machine : translated) {
                machine.runTo(input, cycle);
                if (stops || interpreted.frame() == recording.frames()) {
                    assertThat(machine.snapshot())
                            .as("frame %d, cycle %d", interpreted.frame(), interpreted.cycle())
                            .isEqualTo(interpreted.snapshot());
                }
            }
        }
    }
}
