package jobcon.vm.av;

import java.util.Arrays;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.SoundSpec;
import jobcon.spec.machine.Waveform;
import jobcon.vm.core.Machine;
import jobcon.vm.core.MemoryView;
import jobcon.vm.core.RandomBits;

/** Synthesizes the audio of a machine's last finished frame. The mixer is stateless: the machine holds the voices' phases. */
public final class Mixer {
    private static final int TOP_LEVEL = 15;
    /** The largest gain at which eight voices at full volume do not clip. */
    private static final int GAIN = 18;

    private final Machine machine;
    private final MemoryView memory;
    private final Waveform[] waves = Waveform.values();
    private final short[] samples = new short[SoundSpec.SAMPLES_PER_FRAME];
    /** The amplitudes of one cycle of a voice's wave, from its first step of the frame. */
    private final int[] cycle = new int[SoundSpec.WAVE_STEPS];

    public Mixer(Machine machine) {
        this.machine = machine;
        memory = machine.memory();
    }

    /** The frame's 800 samples. The next call mixes into the same array. */
    public short[] mix() {
        return mix(0);
    }

    /** Like {@link #mix()}, omitting the voices whose bits are set in {@code muted}. */
    public short[] mix(int muted) {
        Arrays.fill(samples, (short) 0);
        for (int voice = 0; voice < SoundSpec.VOICES; voice++) {
            if ((muted >> voice & 1) == 0) {
                add(voice);
            }
        }
        return samples;
    }

    private void add(int voice) {
        int pitch = memory.register(IoRegister.VOICE_PITCH, voice);
        int gain = (memory.register(IoRegister.VOICE_VOLUME, voice) & 15) * GAIN;
        if (pitch == 0 || gain == 0) {
            return;
        }
        Waveform wave = waves[memory.register(IoRegister.VOICE_WAVE, voice) & 7];
        int table = memory.register(IoRegister.VOICE_TABLE, voice);
        int step = machine.voiceStep(voice);
        int phase = machine.voicePhase(voice);
        // Each sample's step comes from a division, because a branch at each new step would often be mispredicted.
        if (wave == Waveform.NOISE) {
            for (int i = 0; i < samples.length; i++, phase += pitch) {
                int level = RandomBits.mix(step + phase / SoundSpec.PHASE_PER_STEP) >>> 28;
                samples[i] = (short) (samples[i] + amplitude(level, gain));
            }
            return;
        }
        for (int i = 0; i < cycle.length; i++) {
            cycle[i] = amplitude(level(wave, table, step + i & SoundSpec.WAVE_STEPS - 1), gain);
        }
        for (int i = 0; i < samples.length; i++, phase += pitch) {
            samples[i] = (short) (samples[i] + cycle[phase / SoundSpec.PHASE_PER_STEP & SoundSpec.WAVE_STEPS - 1]);
        }
    }

    private static int amplitude(int level, int gain) {
        return (2 * level - TOP_LEVEL) * gain;
    }

    private int level(Waveform wave, int table, int entry) {
        if (wave == Waveform.TABLE) {
            return memory.byteAt(table + entry / 2) >> (entry % 2 == 0 ? 4 : 0) & 15;
        }
        char digit = wave.steps().charAt(entry);
        return digit <= '9' ? digit - '0' : digit - 'A' + 10;
    }
}
