package jobcon.vm.av;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import jobcon.assembler.Assembler;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.FormatException;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Snapshot;
import org.junit.jupiter.api.Test;

/** The picture and the sound of a busy game depend on the machine's state and on nothing else. */
class RestoredOutputTest {
    private static final Cartridge BUSY = Assembler.assemble("""
            .job    mote, sprite
                    mov     [spr.tile], '*'
                    mov     [spr.palette], [me.slot]
            @fly:   movu    d, [me.slot]
                    add     [spr.x], d
                    and     [spr.x], 255
                    mov.b   [spr.y], [RANDOM]
                    yield
                    jmp     @fly
            .end

            .interrupt timer
                    add     [VOICE_PITCH], 3
                    inc     [LAYER0_X]
                    reti
            .end

            .main
                    .repeat 40
                    spawn   mote
                    .end
                    fill    LAYER0, 5, 999
                    mov     [VOICE_PITCH], 2093
                    mov     [VOICE_VOLUME], 15
                    mov     [VOICE_WAVE], WAVE_SINE
                    mov     [VOICE_PITCH + VOICE_SIZE], 777
                    mov     [VOICE_VOLUME + VOICE_SIZE], 9
                    mov     [VOICE_WAVE + VOICE_SIZE], WAVE_NOISE
                    mov     [TIMER], 77
            @frame: wait
                    dispatch
                    jmp     @frame
            .end
            """).orThrow();

    private final Machine machine = new Machine(BUSY);
    private final Renderer renderer = new Renderer(machine);
    private final Mixer mixer = new Mixer(machine);

    @Test
    void aSnapshotTakenMidNoteAndMidPassGivesTheSameNext600Frames() throws FormatException {
        play(37);
        machine.runTo(FrameInput.NONE, 700);
        while (machine.runningSlot() == JobSlots.NONE) {
            machine.step(FrameInput.NONE);
        }
        assertThat(machine.frame()).isEqualTo(37);
        Machine restored = new Machine(BUSY);
        Renderer restoredRenderer = new Renderer(restored);
        Mixer restoredMixer = new Mixer(restored);
        restored.restore(Snapshot.fromBytes(machine.snapshot().toBytes(), new Machine(BUSY)));

        Set<Integer> pictures = new HashSet<>();
        Set<Integer> sounds = new HashSet<>();
        for (int frame = 0; frame < 600; frame++) {
            machine.runFrame(FrameInput.NONE);
            restored.runFrame(FrameInput.NONE);
            int[] picture = renderer.render();
            short[] sound = mixer.mix();
            assertThat(Arrays.mismatch(restoredRenderer.render(), picture)).isEqualTo(-1);
            assertThat(Arrays.mismatch(restoredMixer.mix(), sound)).isEqualTo(-1);
            assertThat(restored.stateHash()).isEqualTo(machine.stateHash());
            pictures.add(Arrays.hashCode(picture));
            sounds.add(Arrays.hashCode(sound));
        }
        assertThat(pictures).hasSize(600);
        assertThat(sounds).hasSize(600);
    }

    @Test
    void drawingAndMixingLeaveTheMachineAsItWas() {
        Machine unwatched = new Machine(BUSY);
        for (int frame = 0; frame < 50; frame++) {
            unwatched.runFrame(FrameInput.NONE);
        }
        play(50);
        assertThat(machine.snapshot().toBytes()).isEqualTo(unwatched.snapshot().toBytes());
    }

    @Test
    void drawingAndMixingAllocateNothing() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        machine.setTranslationThreshold(Machine.NEVER_TRANSLATE);
        play(100);
        long before = threads.getCurrentThreadAllocatedBytes();
        play(500);
        // One object a frame would be 8,000 bytes. The JVM itself may take a few when it compiles.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(4000);
    }

    private void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            machine.runFrame(FrameInput.NONE);
            renderer.render();
            mixer.mix();
        }
    }
}
