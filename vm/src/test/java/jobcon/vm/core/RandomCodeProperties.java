package jobcon.vm.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import jobcon.spec.cart.Cartridge;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever is in ROM, frames end and the worst outcome is a fault. */
class RandomCodeProperties {
    @Property(tries = 400, seed = "4")
    void randomBytesAtWorstFault(@ForAll long seed) {
        Machine machine = new Machine(RandomCode.bytes(new Random(seed)));
        for (int frame = 0; frame < 3; frame++) {
            Outcome outcome = finishFrame(machine, FrameInput.NONE);

            assertThat(machine.frame()).isEqualTo(frame + 1);
            assertThat(machine.fault().isPresent()).isEqualTo(outcome == Outcome.FAULT);
            machine.fault().ifPresent(report -> assertThat(report.text()).contains("\n  at $"));
        }
    }

    @Property(tries = 1000, seed = "5")
    void theInterpreterAgreesWithTheExecutor(@ForAll long seed) {
        Cartridge cartridge = RandomCode.instructions(new Random(seed));
        Machine quick = new Machine(cartridge);
        Machine careful = new Machine(cartridge);
        careful.debugPort().trace(true);
        for (int frame = 0; frame < 2; frame++) {
            FrameInput input = new FrameInput(0, 0, false, 0, quick.fault().isPresent());

            assertThat(finishFrame(quick, input)).isEqualTo(finishFrame(careful, input));
            assertThat(quick.fault()).isEqualTo(careful.fault());
            assertThat(quick.snapshot()).isEqualTo(careful.snapshot());
        }
    }

    static Outcome finishFrame(Machine machine, FrameInput input) {
        Outcome outcome;
        do {
            outcome = machine.runFrame(input);
        } while (!machine.betweenFrames());
        return outcome;
    }
}
