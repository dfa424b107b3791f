package jobcon.vm.core;

import java.util.Arrays;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.Sound;

/** Each voice's position in its waveform. A frame advances the positions arithmetically, so mixing can be skipped. */
final class Voices {
    private final MemoryView memory;
    private final int[] steps = new int[Sound.VOICES];
    private final int[] phases = new int[Sound.VOICES];

    /** The positions at the start of the last finished frame, where the mixer begins. */
    final int[] startSteps = new int[Sound.VOICES];

    final int[] startPhases = new int[Sound.VOICES];

    Voices(MemoryView memory) {
        this.memory = memory;
    }

    void reset() {
        Arrays.fill(steps, 0);
        Arrays.fill(phases, 0);
    }

    void endFrame() {
        for (int voice = 0; voice < Sound.VOICES; voice++) {
            startSteps[voice] = steps[voice];
            startPhases[voice] = phases[voice];
            int phase = phases[voice] + memory.register(IoRegister.VOICE_PITCH, voice) * Sound.SAMPLES_PER_FRAME;
            steps[voice] += phase / Sound.PHASE_PER_STEP;
            phases[voice] = phase % Sound.PHASE_PER_STEP;
        }
    }

    void transfer(StateStream stream) {
        for (int voice = 0; voice < Sound.VOICES; voice++) {
            steps[voice] = stream.bits(steps[voice]);
            startSteps[voice] = stream.bits(startSteps[voice]);
        }
        stream.numbers(phases, Sound.PHASE_PER_STEP - 1);
        stream.numbers(startPhases, Sound.PHASE_PER_STEP - 1);
    }
}
