package jobcon.vm.player.engine;

import java.util.OptionalInt;
import java.util.function.Supplier;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.player.engine.CabinetListener.Status;
import jobcon.vm.replay.Recording;
import org.jspecify.annotations.Nullable;

/** A machine with its controls: pads, DIP switches, reset, pause and the cartridge slot. One thread uses it. */
public final class Cabinet implements Playable {
    private final Supplier<FrameInput> pads;
    private final CabinetListener listener;

    /** Volatile so that its saved data can be written even if the machine's thread is stuck. */
    private volatile Run run;

    private @Nullable Recording script;
    private int dip;
    private boolean resetPressed;
    private boolean paused;
    private long framesLeft = Long.MAX_VALUE;
    private @Nullable Status told;

    /** @param pads asked once a frame for the two pads and the coin switch */
    public Cabinet(Game game, Supplier<FrameInput> pads, CabinetListener listener) {
        this.pads = pads;
        this.listener = listener;
        run = new Run(game, listener);
        script = game.script().orElse(null);
    }

    /** Powers on with another game, or the same one afresh. The DIP switches stay as they are. */
    public void insert(Game game) {
        run.close();
        run = new Run(game, listener);
        script = game.script().orElse(null);
        resetPressed = false;
        paused = false;
    }

    /** Runs no more than this many further frames, whatever games are inserted. */
    public void limitFrames(long frames) {
        framesLeft = frames;
    }

    public void setDip(int switches) {
        dip = switches;
    }

    public void setPaused(boolean pause) {
        paused = pause;
    }

    /** Pauses, after one more frame. */
    public void stepFrame() {
        paused = true;
        advance(1);
    }

    /** Presses the reset button for the next frame, which a paused game runs at once. It ends a replay. */
    public void reset() {
        resetPressed = true;
        script = null;
        if (paused) {
            advance(1);
        }
    }

    @Override
    public void play(int frames) {
        advance(paused ? 0 : frames);
        if (framesLeft == 0) {
            listener.frameLimitReached();
        }
    }

    /** Memory was changed from outside: shows the picture anew, and keeps the saved data. */
    public void memoryEdited() {
        run.emitPicture();
        run.keepSavedData();
    }

    public Machine machine() {
        return run.machine();
    }

    /** What this game first wrote to DEBUG_EXIT. */
    public OptionalInt exitValue() {
        return run.exitValue();
    }

    @Override
    public void close() {
        run.close();
    }

    @Override
    public void failed(RuntimeException bug) {
        paused = true;
        StackTraceElement[] trace = bug.getStackTrace();
        listener.problem("Jobcon itself has failed, and has paused the game: " + bug
                + (trace.length > 0 ? "\n  at " + trace[0] : ""));
    }

    private void advance(int wanted) {
        long frames = Math.min(wanted, framesLeft);
        framesLeft -= frames;
        for (long frame = 0; frame < frames; frame++) {
            if (!run.runFrame(this::nextInput)) {
                break;
            }
            if (!paused) {
                run.emitSound();
            }
        }
        if (frames > 0) {
            run.emitPicture();
        }
        tellStatus();
    }

    private FrameInput nextInput() {
        // Asked during a replay too, so that old taps do not wait for its end.
        FrameInput held = pads.get();
        if (script != null && machine().frame() < script.frames()) {
            FrameInput scripted = script.at(machine().frame());
            dip = scripted.dip();
            return scripted;
        }
        script = null;
        boolean reset = resetPressed;
        resetPressed = false;
        return new FrameInput(held.pad1(), held.pad2(), held.coin(), dip, reset);
    }

    private void tellStatus() {
        Status status = new Status(paused, script != null, dip, machine().frame());
        if (told == null
                || told.paused() != paused
                || told.replaying() != status.replaying()
                || told.dip() != dip
                || paused && told.frames() != status.frames()) {
            told = status;
            listener.status(status);
        }
    }
}
