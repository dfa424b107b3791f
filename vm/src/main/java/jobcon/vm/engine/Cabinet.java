package jobcon.vm.engine;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.CabinetListener.Status;
import jobcon.vm.history.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Seeker;
import jobcon.vm.replay.GameKey;
import jobcon.vm.replay.Recording;
import org.jspecify.annotations.Nullable;

/** A machine with its controls: pads, DIP switches, reset, pause and the cartridge slot. One thread uses it. */
public final class Cabinet implements Playable {
    private final Supplier<FrameInput> pads;
    private final CabinetListener listener;

    /** Volatile so that its saved data can be written even if the machine's thread is stuck. */
    private volatile Run run;

    private Game inserted;

    /** The current build, while a quick save's own runs in its place. */
    private @Nullable Game setAside;

    private boolean sparesSavedData;
    private @Nullable Recording script;
    private int dip;
    private boolean resetPressed;
    private boolean paused;
    private boolean rewinding;
    private long framesLeft = Long.MAX_VALUE;
    private @Nullable Status told;

    /** @param pads asked once a frame for the two pads and the coin switch */
    public Cabinet(Game game, Supplier<FrameInput> pads, CabinetListener listener) {
        this.pads = pads;
        this.listener = listener;
        inserted = game;
        run = new Run(game, null, null, this::nextInput, listener);
        script = game.script().orElse(null);
    }

    /** Powers on with another game, or the same one afresh. The DIP switches stay as they are. */
    public void insert(Game game) {
        sparesSavedData = false;
        replaceRun(game, null);
        setAside(null);
        script = game.script().orElse(null);
        paused = false;
    }

    /** Takes over, at one of its moments, a run of this game that was replayed elsewhere. A pause stays, and so does the end of a script. */
    public void adopt(Game game, RecordedRun past, Moment moment) {
        replaceRun(game, past);
        script = script == null ? null : game.script().orElse(null);
        goTo(moment);
    }

    /**
     * Goes on from the end of an earlier run of this game. A pause stays, and a script ends. If the game has saved
     * something since, that is not to be lost, so its file is spared until the next power-on. A run of another build goes
     * on with its own cartridge, and with no saved-data file, since its saved variables may mean something else.
     */
    public void resume(RecordedRun past) {
        script = null;
        sparesSavedData = false;
        Game current =
                setAside != null ? setAside : inserted.withCartridge(machine().cartridge());
        Cartridge build = past.keyframeFor(past.end()).cartridge();
        boolean other = !build.equals(current.cartridge());
        adopt(other ? new Game(build, Optional.empty(), Optional.empty(), key()) : current, past, past.end());
        setAside(other ? current : null);
        if (run.savedDataDiffers()) {
            sparesSavedData = true;
            run.spareSavedData();
        }
    }

    /** See {@link #resume}. */
    public boolean sparesSavedData() {
        return sparesSavedData;
    }

    /** What the game that is in is known by. */
    public GameKey key() {
        return inserted.key();
    }

    /** Whether a quick save's own build runs in place of the current one. */
    public boolean runsOtherBuild() {
        return setAside != null;
    }

    /** The machine's cartridge or, while a quick save's own build runs, the one that it replaced. */
    public Cartridge currentBuild() {
        return setAside != null ? setAside.cartridge() : machine().cartridge();
    }

    /** Puts in another build with the same addresses. The machine goes on, in a new future. */
    public void swap(Cartridge cartridge) {
        run.swap(cartridge);
        run.emitPicture();
    }

    /** Puts in a build that differs from another only in its lines and names. The run stays as it is. */
    public void relabel(Cartridge old, Cartridge next) {
        run.relabel(old, next);
    }

    /** The run so far. */
    public RecordedRun past() {
        return run.history().past();
    }

    /** Finds moments of the run so far. It is out of date once the run has changed. */
    public Seeker seeker() {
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

    /** Goes to the nearest recorded moment, and shows it. What comes after it is kept until play goes on. */
    public void goTo(Moment moment) {
        resetPressed = false;
        run.goTo(moment);
        run.emitPicture();
        tellStatus();
    }

    /** While it is on, {@link #play} goes backwards, in silence, paused or not. */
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

    /** Pauses, after one more frame. In the past, that is the recorded one. */
    public void stepFrame() {
        paused = true;
        advance(1);
    }

    /** Presses the reset button for the next frame, which a paused game runs at once. It ends a replay. */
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
            tellStatus();
        } else {
            run.dropFuture();
            advance(frames);
        }
        if (framesLeft == 0) {
            listener.frameLimitReached();
        }
    }

    /** Plays a frame or the rest of one. In the past it is the recorded one, and the future is kept. */
    public void follow() {
        advance(1);
    }

    /** Forgets what was recorded after this moment, as playing on does. */
    public void dropFuture() {
        run.dropFuture();
    }

    /** The machine was changed from outside: records that, shows the picture anew, and keeps the saved data. */
    public void memoryEdited() {
        run.intervened();
        run.emitPicture();
    }

    /** Another object after a swap, and after going across one. */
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

    private void setAside(@Nullable Game current) {
        boolean before = runsOtherBuild();
        setAside = current;
        if (before != runsOtherBuild()) {
            listener.otherBuild(runsOtherBuild());
        }
    }

    private void replaceRun(Game game, @Nullable RecordedRun past) {
        // Reading the file anew would take what another copy has saved for this run's own, and write over it.
        boolean goesOn =
                past != null && game.script().isEmpty() && game.saveFile().equals(inserted.saveFile());
        if (!goesOn) {
            run.close();
        }
        run = new Run(game, past, goesOn ? run.keeper() : null, this::nextInput, listener);
        inserted = game;
        if (sparesSavedData) {
            run.spareSavedData();
        }
        resetPressed = false;
    }

    @SuppressWarnings("ReturnValueIgnored") // The pads are asked only to forget the taps made meanwhile.
    private void rewind(int frames) {
        pads.get();
        // Nothing has moved since a fault, however long it has been on show.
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
        long frames = Math.min(wanted, framesLeft);
        framesLeft -= frames;
        for (long frame = 0; frame < frames; frame++) {
            if (!run.runFrame()) {
                break;
            }
            listener.frameEnded(machine());
            if (!paused) {
                run.emitSound();
            }
        }
        if (frames > 0) {
            run.emitPicture();
        }
        tellStatus();
    }

    private FrameInput nextInput(int frame) {
        // Asked during a replay too, so that old taps do not wait for its end.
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

    private void tellStatus() {
        Status status = new Status(paused, scripted(), dip, machine().frame());
        if (told == null
                || told.paused() != paused
                || told.replaying() != status.replaying()
                || told.dip() != dip
                || (paused || rewinding) && told.frames() != status.frames()) {
            told = status;
            listener.status(status);
        }
    }
}
