package jobcon.vm.session;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.HistorySeeker;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.replay.InputRecording;
import jobcon.vm.saves.GameKey;
import jobcon.vm.session.SessionListener.Status;
import org.jspecify.annotations.Nullable;

/**
 * A live game session: a machine with its pads, DIP switches, reset button, pause, rewind and cartridge changes.
 * Confined to one thread.
 */
public final class GameSession implements Playable {
    private final Supplier<FrameInput> pads;
    private final SessionListener listener;

    /** Volatile so that the run's saved data can be written even if the machine's thread is stuck. */
    private volatile ActiveRun run;

    private GameSetup inserted;

    /** The current build, while the build stored in a quick save runs instead. */
    private @Nullable GameSetup setAside;

    private boolean protectsSavedData;
    private @Nullable InputRecording script;
    private int dip;
    private boolean resetPressed;
    private boolean paused;
    private boolean rewinding;
    private boolean headless;
    private int speed = 1;
    private long framesLeft = Long.MAX_VALUE;
    private @Nullable Status lastStatus;

    /** @param pads polled once per frame for the two pads and the coin switch */
    public GameSession(GameSetup game, Supplier<FrameInput> pads, SessionListener listener) {
        this.pads = pads;
        this.listener = listener;
        inserted = game;
        run = new ActiveRun(game, null, null, this::nextInput, listener);
        script = game.script().orElse(null);
    }

    /** Powers on with another game, or restarts the same game. The DIP switches stay as they are. */
    public void insert(GameSetup game) {
        protectsSavedData = false;
        replaceRun(game, null);
        setAside(null);
        script = game.script().orElse(null);
        paused = false;
    }

    /**
     * Continues from a moment of a run of this game that was replayed elsewhere. A paused game stays paused, and an
     * input script that has ended stays ended. If the replay saved other data than the game did, the saved-data file
     * is left unwritten until the next power-on.
     */
    public void adopt(GameSetup game, RecordedRun past, Moment moment) {
        continueFrom(game, past, moment);
        if (protectSavedDataIfItDiffers()) {
            listener.problem("The replay saved other data than you did. Yours is kept, "
                    + "and nothing more is saved until the game starts afresh.");
        }
    }

    private void continueFrom(GameSetup game, RecordedRun past, Moment moment) {
        replaceRun(game, past);
        script = script == null ? null : game.script().orElse(null);
        goTo(moment);
    }

    private boolean protectSavedDataIfItDiffers() {
        boolean differs = run.savedDataDiffers();
        if (differs) {
            protectsSavedData = true;
            run.protectSavedData();
        }
        return differs;
    }

    /**
     * Continues from the end of an earlier run of this game, such as a quick save. A paused game stays paused, and any
     * input script ends. If the game has saved newer data since that run, the saved-data file is left unwritten until
     * the next power-on, so that nothing is lost. A run of another build continues with its own cartridge and no
     * saved-data file, since its saved variables may have other meanings.
     */
    public void resume(RecordedRun past) {
        script = null;
        protectsSavedData = false;
        GameSetup current =
                setAside != null ? setAside : inserted.withCartridge(machine().cartridge());
        Cartridge build = past.keyframeFor(past.end()).cartridge();
        boolean other = !build.equals(current.cartridge());
        continueFrom(
                other ? new GameSetup(build, Optional.empty(), Optional.empty(), key()) : current, past, past.end());
        setAside(other ? current : null);
        protectSavedDataIfItDiffers();
    }

    /** Whether the saved-data file is protected from writes: see {@link #resume}. */
    public boolean protectsSavedData() {
        return protectsSavedData;
    }

    public GameKey key() {
        return inserted.key();
    }

    /** Whether a quick save's own build runs in place of the current one. */
    public boolean runsOtherBuild() {
        return setAside != null;
    }

    /** The machine's cartridge or, while a quick save's own build runs, the cartridge that was replaced. */
    public Cartridge currentBuild() {
        return setAside != null ? setAside.cartridge() : machine().cartridge();
    }

    /** Hot-swaps in another build with the same addresses. The machine continues, and any recorded future is dropped. */
    public void swap(Cartridge cartridge) {
        run.swap(cartridge);
        run.emitPicture();
    }

    /** Replaces a build with one that differs only in debug information. The run is unaffected. */
    public void relabel(Cartridge old, Cartridge next) {
        run.relabel(old, next);
    }

    public RecordedRun recordedRun() {
        return run.history().recordedRun();
    }

    /** A seeker for the run so far, valid until the run changes. */
    public HistorySeeker seeker() {
        return run.seeker();
    }

    public Moment now() {
        return Moment.of(machine());
    }

    /** The earliest moment that can be revisited. */
    public Moment start() {
        return run.history().start();
    }

    public Moment end() {
        return run.history().end();
    }

    /** Seeks to the nearest recorded moment and shows its picture. Later history is kept until play resumes. */
    public void goTo(Moment moment) {
        resetPressed = false;
        run.goTo(moment);
        run.emitPicture();
        reportStatus();
    }

    /** Makes {@link #play} run this many frames for each that is due. */
    public void setSpeed(int times) {
        speed = times;
    }

    /** Makes frames run without a picture or sound. */
    public void setHeadless() {
        headless = true;
    }

    /** While rewinding, {@link #play} runs backwards without sound, even if the game is paused. */
    public void setRewinding(boolean rewind) {
        rewinding = rewind;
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

    /** Runs one frame and pauses. In the past, the frame uses its recorded input. */
    public void stepFrame() {
        paused = true;
        advance(1);
    }

    /** Presses the reset button for the next frame, which a paused game runs at once. Any input script ends. */
    public void reset() {
        run.dropFuture();
        resetPressed = true;
        script = null;
        if (paused) {
            advance(1);
        }
    }

    @Override
    public void play(int frames) {
        if (rewinding) {
            rewind(frames);
        } else if (paused || frames == 0) {
            reportStatus();
        } else {
            run.dropFuture();
            advance(frames * speed);
        }
        if (framesLeft == 0) {
            listener.frameLimitReached();
        }
    }

    /** Runs a frame, or the rest of the current frame. In the past, this replays the recorded frame and keeps the future. */
    public void advanceFrame() {
        advance(1);
    }

    /** Discards the history after the current moment, as resuming play does. */
    public void dropFuture() {
        run.dropFuture();
    }

    /** Call after editing the machine from outside: records the intervention, redraws, and stores the saved data. */
    public void memoryEdited() {
        run.intervened();
        run.emitPicture();
    }

    /** The current machine. A hot swap, or a seek across a hot swap, replaces this object. */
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

    private void setAside(@Nullable GameSetup current) {
        boolean before = runsOtherBuild();
        setAside = current;
        if (before != runsOtherBuild()) {
            listener.otherBuild(runsOtherBuild());
        }
    }

    private void replaceRun(GameSetup game, @Nullable RecordedRun past) {
        // Rereading the file would mistake another process's saves for this run's, and then overwrite them.
        boolean goesOn =
                past != null && game.script().isEmpty() && game.saveFile().equals(inserted.saveFile());
        if (!goesOn) {
            run.close();
        }
        run = new ActiveRun(game, past, goesOn ? run.autosaver() : null, this::nextInput, listener);
        inserted = game;
        if (protectsSavedData) {
            run.protectSavedData();
        }
        resetPressed = false;
    }

    @SuppressWarnings("ReturnValueIgnored") // The pads are polled only to discard presses made while rewinding.
    private void rewind(int frames) {
        pads.get();
        // Rewind from the fault's frame: the state is frozen after a fault, however many frames have passed.
        int from = machine()
                .fault()
                .map(FaultReport::frame)
                .map(frame -> frame + 1)
                .orElse(machine().frame());
        if (frames > 0 && start().isBefore(now())) {
            goTo(Moment.before(from - frames));
        }
    }

    private boolean scripted() {
        return script != null && machine().frame() <= script.frames();
    }

    private void advance(int wanted) {
        boolean runs = wanted > 0 && framesLeft > 0;
        for (int frame = 0; frame < wanted && framesLeft > 0; frame++) {
            framesLeft--;
            if (!run.runFrame()) {
                break;
            }
            listener.frameEnded(machine());
            if (!paused && !headless) {
                run.emitSound();
            }
        }
        if (runs && !headless) {
            run.emitPicture();
        }
        reportStatus();
    }

    private FrameInput nextInput(int frame) {
        // Poll during a script too, so that stale presses are not delivered when the script ends.
        FrameInput held = pads.get();
        if (script != null && frame < script.frames()) {
            FrameInput scripted = script.at(frame);
            dip = scripted.dip();
            return scripted;
        }
        boolean reset = resetPressed;
        resetPressed = false;
        return new FrameInput(held.pad1(), held.pad2(), held.coin(), dip, reset);
    }

    private void reportStatus() {
        Status status = new Status(paused, scripted(), dip, machine().frame());
        if (lastStatus == null
                || lastStatus.paused() != paused
                || lastStatus.replaying() != status.replaying()
                || lastStatus.dip() != dip
                || (paused || rewinding) && lastStatus.frames() != status.frames()) {
            lastStatus = status;
            listener.status(status);
        }
    }
}
