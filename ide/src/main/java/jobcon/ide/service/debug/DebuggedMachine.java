package jobcon.ide.service.debug;

import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.debug.DebugListener;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.replay.InputRecording;
import jobcon.vm.session.GameSetup;
import jobcon.vm.session.MachineThread;
import jobcon.vm.session.WallClock;
import org.jspecify.annotations.Nullable;

/** A {@link Debugger} on a thread of its own. Pictures and sound go to the devices, and other events to the session. */
final class DebuggedMachine implements DebugListener {
    private final LoadedGame first;
    private final DebugClient.Devices devices;
    private final Executor sessionThread;
    private final DebugSession.Run run;
    private final AtomicReference<HotSwapper.@Nullable Sight> unseen = new AtomicReference<>();
    private boolean finishes;
    private @Nullable Debugger debugger;
    private @Nullable MachineThread<Debugger> thread;
    private @Nullable HotSwapper swapper;

    DebuggedMachine(LoadedGame first, DebugClient.Devices devices, Executor sessionThread, DebugSession.Run run) {
        this.first = first;
        this.devices = devices;
        this.sessionThread = sessionThread;
        this.run = run;
    }

    /** Reads the saved data and powers on, but runs nothing until {@link #play}. */
    void open(GameSetup game, RunPlan plan) {
        debugger = new Debugger(game, first.names().conditions(), devices::sample, this);
        finishes = plan.finishes();
        if (plan.headless()) {
            debugger.setHeadless();
        }
        if (finishes) {
            int frames = game.script().map(InputRecording::frames).orElse(Integer.MAX_VALUE);
            debugger.finishWhen(played -> played.machine().frame() >= frames
                    || (first.test().isEmpty() && played.exitValue().isPresent()));
        }
        thread = new MachineThread<>(debugger, WallClock.SYSTEM);
        swapper = new HotSwapper(
                debugger,
                game,
                first,
                work -> post(owner -> work.run()),
                (news, newest) -> sessionThread.execute(() -> run.edited(news, newest)));
    }

    HotSwapper swapper() {
        return Objects.requireNonNull(swapper);
    }

    void post(Consumer<Debugger> command) {
        if (thread != null) {
            thread.post(command);
        }
    }

    void play() {
        if (thread != null) {
            devices.start();
            thread.start();
        }
    }

    void close() {
        devices.close();
        if (swapper != null) {
            swapper.close();
        }
        if (thread != null) {
            thread.close();
        }
    }

    @Override
    public SourcePaths sourcePaths() {
        return first.build().map(BuildLineMapper::pathsOf).orElse(SourcePaths.AS_RECORDED);
    }

    /** Views are coalesced: if the session's thread is behind, it gets only the newest. */
    @Override
    public void view(DebugSnapshot view) {
        if (unseen.getAndSet(swapper().sightOf(view)) == null) {
            sessionThread.execute(() -> run.show(Objects.requireNonNull(unseen.getAndSet(null))));
        }
    }

    @Override
    public void input(FrameInput input) {
        swapper().framePlayed();
    }

    @Override
    public void picture(int[] pixels) {
        if (debugger != null) {
            devices.picture(pixels, debugger::peek);
        }
    }

    @Override
    public void sound(short[] samples) {
        devices.sound(samples);
    }

    /** A test writes DEBUG_EXIT at its {@code .end}. */
    @Override
    public void exited(int value) {
        if (first.test().isPresent() && !finishes) {
            post(Debugger::pause);
        }
    }

    @Override
    public void refused(String reason) {
        sessionThread.execute(() -> run.refused(reason));
    }

    @Override
    public void problem(String message) {
        sessionThread.execute(() -> run.problem(message));
    }

    /** Rethrows on the session's thread, whose handler shows and logs internal errors. */
    @Override
    public void failed(RuntimeException bug) {
        sessionThread.execute(() -> {
            throw bug;
        });
    }
}
