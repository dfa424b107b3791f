package jobcon.ide.art.sound;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jobcon.assembler.Assembler;
import jobcon.assembler.Options;
import jobcon.assembler.asset.mml.MmlCompiler;
import jobcon.assembler.source.Sources;
import jobcon.vm.av.Mixer;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;

/** Samples, frame by frame, from the editor and from a game. */
final class SoundSamples {
    private static final Assembler ASSEMBLER = new Assembler();

    private SoundSamples() {}

    static CompiledMmlFile book(String mml) {
        return new CompiledMmlFile(mml, new MmlCompiler());
    }

    static List<short[]> inEditor(UnrolledSound piece, long cue, int muted, int mostFrames)
            throws InterruptedException {
        SoundRenderer performance = SoundRenderer.of(piece).orElseThrow();
        performance.skipTo(cue);
        List<short[]> frames = new ArrayList<>();
        while (frames.size() < mostFrames && !performance.isOver()) {
            frames.add(performance.play(muted).clone());
        }
        return frames;
    }

    /** As the manual's example plays a sound. */
    static List<short[]> inGame(String mml, String name, long firstFrame, int count) {
        String game = """
                .include "std/sound.asm"
                .music "sounds.mml"
                .main
                        spawn   sound_driver
                        play    NAME
                @frame: wait
                        dispatch
                        jmp     @frame
                .end
                """.replace("NAME", name);
        Sources sources = Sources.of(Map.of("main.asm", game, "sounds.mml", mml));
        Machine machine = new Machine(ASSEMBLER
                .assemble(Path.of("main.asm"), sources, Options.DEFAULT)
                .orThrow());
        Mixer mixer = new Mixer(machine);
        // The driver first runs after the first wait.
        for (long frame = -1; frame < firstFrame; frame++) {
            machine.runFrame(FrameInput.NONE);
        }
        List<short[]> frames = new ArrayList<>();
        while (frames.size() < count) {
            machine.runFrame(FrameInput.NONE);
            frames.add(mixer.mix().clone());
        }
        return frames;
    }

    /** Crossings of zero upwards in a second: the hertz of a plain wave, and eight times those of noise. */
    static double crossings(List<short[]> frames) {
        int count = 0;
        for (short[] frame : frames) {
            for (int i = 1; i < frame.length; i++) {
                count += frame[i - 1] < 0 && frame[i] > 0 ? 1 : 0;
            }
        }
        return count * 60.0 / frames.size();
    }

    static int peak(short[] frame) {
        int peak = 0;
        for (short sample : frame) {
            peak = Math.max(peak, Math.abs(sample));
        }
        return peak;
    }
}
