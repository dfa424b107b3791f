package jobcon.vm.core;

import java.util.Arrays;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.SoundSpec;

/** Each voice's position in its waveform. A frame advances the positions arithmetically, so mixing can be skipped. */
final class VoicePhases {
    private final MemoryView memory;
    private final int[] steps = new int[SoundSpec.VOICES];
    private final int[] phases = new int[SoundSpec.VOICES];

    /** The positions at the start of the last finished frame, where the mixer begins. */
    final int[] startSteps = new int[SoundSpec.VOICES];

    final int[] startPhases = new int[SoundSpec.VOICES];

    VoicePhases(MemoryView memory) {
        this.memory = memory;
    }

    void reset() {
        Arrays.fill(steps, 0);
        Arrays.fill(phases, 0);
    }

    void endFrame() {
        for (int voice = 0; voice < SoundSpec.VOICES; voice++) {
            startSteps[voice] = steps[voice];
            startPhases[voice] = phases[voice];
            int pitch = memory.register(IoRegister.VOICE_PITCH, voice);
            if (pitch != 0) {
                int phase = phases[voice] + pitch * SoundSpec.SAMPLES_PER_FRAME;
                steps[voice] += phase / SoundSpec.PHASE_PER_STEP;
                phases[voice] = phase % SoundSpec.PHASE_PER_STEP;
            }
        }
    }

    void transfer(StateStream stream) {
        for (int voice = 0; voice < SoundSpec.VOICES; voice++) {
            steps[voice] = stream.bits(steps[voice]);
            startSteps[voice] = stream.bits(startSteps[voice]);
        }
        stream.numbers(phases, SoundSpec.PHASE_PER_STEP - 1);
        stream.numbers(startPhases, SoundSpec.PHASE_PER_STEP - 1);
    }
}
