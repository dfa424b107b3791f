package jobcon.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SpriteField;
import jobcon.spec.machine.VideoSpec;
import jobcon.vm.core.Machine;
import org.junit.jupiter.api.Test;

/** The benchmarks' programs do the work that they claim to. */
class WorkloadsTest {
    @Test
    void theSieveLeavesExactlyThePrimes() {
        Machine machine = Workloads.runToExit(Workloads.machine("sieve.asm", Map.of("SIEVES", "2")));
        int struck =
                machine.cartridge().debugInfo().variable("struck").orElseThrow().address();

        for (int i = 0; i < 8191; i++) {
            int number = 2 * i + 3;
            boolean prime = IntStream.range(2, Math.min(number, 128)).noneMatch(divisor -> number % divisor == 0);
            assertThat(machine.peek(struck + i) == 0).as("%d is prime", number).isEqualTo(prime);
        }
    }

    @Test
    void theBusyLoadFillsEverySpriteSlotAndAllocatesNothing() {
        Machine machine = Workloads.machine("busy.asm");
        machine.setTranslationThreshold(Machine.NEVER_TRANSLATE);
        int frames = 200;

        long allocated = Workloads.bytesAllocated(machine, frames);

        assertThat(machine.fault()).isEmpty();
        assertThat(IntStream.range(JobSlots.RESIDENTS, JobSlots.COUNT))
                .allMatch(slot -> machine.slot(slot).owner() == slot);
        assertThat(allocated / frames)
                .as("bytes a frame, where the smallest object has 16")
                .isLessThan(16);
    }

    @Test
    void thePictureHasEveryCellAndSprite() {
        Machine machine = Workloads.runToExit(Workloads.machine("picture.asm"));

        assertThat(IntStream.range(0, MemoryMap.LAYER_SIZE))
                .allMatch(cell -> isLetter(machine.peekWord(MemoryMap.LAYER0 + 2 * cell) & VideoSpec.CELL_TILE));
        assertThat(IntStream.range(0, MemoryMap.SPRITE_COUNT).map(n -> MemoryMap.SPRITES + n * MemoryMap.SPRITE_SIZE))
                .allMatch(sprite -> isLetter(machine.peekWord(sprite + SpriteField.TILE.offset())));
    }

    private static boolean isLetter(int tile) {
        return tile >= 'A' && tile <= 'Z';
    }

    @Test
    void thePeersGetAsManyLinesAsTheyAreAskedFor() {
        Map<String, String> project = Creatures.project("creature-6502.inc", Creatures.read("creatures-6502.s"), 5000);

        assertThat(project.values().stream().flatMap(String::lines))
                .filteredOn(line -> line.matches("\\s*[^;\\s].*"))
                .hasSize(5000);
    }
}
