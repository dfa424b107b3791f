package jobcon.ide.debugger;

import static javax.swing.SwingUtilities.invokeLater;

import java.awt.Point;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javax.swing.JTextField;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Panel;
import jobcon.ide.workspace.Project;
import jobcon.spec.machine.Slots;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.debug.Breakpoint;
import jobcon.vm.debug.DebugListener;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.Watchpoint;
import jobcon.vm.engine.Clock;
import jobcon.vm.engine.Game;
import jobcon.vm.engine.MachineThread;
import jobcon.vm.history.edit.EditNews;
import jobcon.vm.player.audio.SoundNotices;
import jobcon.vm.player.audio.Speaker;
import jobcon.vm.player.audio.SystemAudio;
import jobcon.vm.player.input.PlayerControls;
import jobcon.vm.player.view.Screen;
import jobcon.vm.replay.GameKey;
import jobcon.vm.replay.SavedDataFile;
import org.jspecify.annotations.Nullable;

/** The IDE's machine, with its screen, controls and speaker. Only the event thread calls it, and never has to wait. */
public final class Console {
    private static final int CLOSE_SECONDS = 3;

    private final IdeServices host;
    private final DebugModel model;
    private final BuiltLines sources;
    private final Screen screen = new Screen();
    private final SpriteOutlines outlines = new SpriteOutlines(screen);
    private final Controls controls;
    private final List<Runnable> listeners = new ArrayList<>();

    private final List<Consumer<EditNews>> editListeners = new ArrayList<>();

    /** Starts, commands and ends games in order, so that one's saved data is on disk before the next reads it. */
    private final ExecutorService power = Executors.newSingleThreadExecutor(Console::powerThread);

    private int dip;
    private volatile boolean muted;
    private final SoundNotices soundNotices;
    private @Nullable Session session;

    public Console(IdeServices host, DebugModel model, BuiltLines sources) {
        this.host = host;
        this.model = model;
        this.sources = sources;
        soundNotices = new SoundNotices(text -> invokeLater(() -> host.notice(text)));
        muted = host.workspace().settings().isMuted();
        controls = new Controls(host, screen, power);
        model.connect(this::post);
        model.traps().onChange(this::sendTraps);
        model.onChange(() -> outlines.follow(model));
        host.workspace().breakpoints().onChange(this::sendTraps);
        // An edit that moves no breakpoint can still bring its line back into the running build.
        host.workspace().builds().onBuild(build -> sendTraps());
        host.onClose(this::close);
    }

    /** Powers on, in place of any game. The command is carried out before the first instruction. */
    public void start(LoadedGame game, Consumer<Debugger> first) {
        start(game, true, first);
    }

    /** The same, for a run from an input file, which must not replace the user's own saved data. */
    public void startUnsaved(LoadedGame game, Consumer<Debugger> first) {
        start(game, false, first);
    }

    private void start(LoadedGame game, boolean keepsSaves, Consumer<Debugger> first) {
        end();
        model.traps().moveTo(game.cartridge().debugInfo());
        controls.load(Optional.of(game));
        Session started = new Session(game);
        session = started;
        power.execute(() -> started.open(keepsSaves));
        sendTraps();
        setDip(dip);
        post(first);
        power.execute(started::play);
        changed();
    }

    public void stop() {
        end();
        model.clear();
        changed();
    }

    /** Brings a new build into the game that runs, by a swap or a replay. */
    public void edit(LoadedGame game) {
        Session on = session;
        if (on != null && isLive()) {
            Swapper.Offer offer = new Swapper.Offer(
                    game,
                    sources.breakpointsIn(game),
                    model.traps().watchpointsIn(game.cartridge().debugInfo()));
            post(debugger -> on.swapper().offer(offer));
        }
    }

    /** Whether edits go into the game that runs. */
    public boolean isLive() {
        return host.workspace().settings().isLiveEditing();
    }

    public void setLive(boolean live) {
        host.workspace().settings().setLiveEditing(live);
        Session on = session;
        if (on != null && !live) {
            post(debugger -> on.swapper().withdraw());
        }
        changed();
    }

    public void onEditNews(Consumer<EditNews> listener) {
        editListeners.add(listener);
    }

    /** The game that was last started or edited in. The model shows it a moment later. */
    public Optional<LoadedGame> game() {
        return Optional.ofNullable(session).map(on -> on.game);
    }

    public boolean isOn() {
        return session != null;
    }

    public Screen screen() {
        return screen;
    }

    public PlayerControls controls() {
        return controls.playerControls();
    }

    /** Opens the dialog in which keys and gamepads are changed. */
    public void editControls() {
        controls.edit(game());
    }

    public boolean isMuted() {
        return muted;
    }

    public void toggleMute() {
        muted = !muted;
        host.workspace().settings().setMuted(muted);
        changed();
    }

    public void setDip(int switches) {
        dip = switches;
        post(debugger -> debugger.setDip(switches));
    }

    /** Selects the job whose sprite is at a pixel, or none. The machine is asked, since sprites outrun the views. */
    public void selectSpriteAt(Point pixel) {
        post(debugger -> {
            int slot = SpriteOutlines.slotAt(debugger.view(), pixel);
            invokeLater(() -> {
                model.select(slot);
                if (slot != Slots.NONE) {
                    host.show(Panel.JOBS);
                }
            });
        });
    }

    /** When it is switched on or off, muted, or given other keys. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    private void post(Consumer<Debugger> command) {
        Session on = session;
        if (on != null) {
            power.execute(() -> on.post(command));
        }
    }

    private void sendTraps() {
        Session on = session;
        if (on == null) {
            return;
        }
        List<Breakpoint> breakpoints = sources.breakpointsIn(on.shown);
        List<Watchpoint> watchpoints = Trap.enabledOf(model.traps().watchpoints());
        post(debugger -> {
            debugger.setBreakpoints(breakpoints);
            debugger.setWatchpoints(watchpoints);
        });
    }

    private void end() {
        if (session != null) {
            power.execute(session::close);
            session = null;
            editListeners.forEach(listener -> listener.accept(new EditNews.Withdrawn()));
        }
    }

    private void close() {
        end();
        controls.close();
        power.shutdown();
        try {
            power.awaitTermination(CLOSE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }

    private static Thread powerThread(Runnable task) {
        Thread thread = new Thread(task, "jobcon-power");
        thread.setDaemon(true);
        return thread;
    }

    /** One game from power-on to power-off. What it gives out after that is ignored. */
    private final class Session implements DebugListener {
        private final LoadedGame first;
        private final Speaker speaker = new Speaker(new SystemAudio(), soundNotices);
        private final AtomicReference<Swapper.@Nullable Sight> unseen = new AtomicReference<>();
        private @Nullable Debugger debugger;
        private @Nullable MachineThread<Debugger> thread;
        private @Nullable Swapper swapper;
        private LoadedGame game;

        /** An older build, in the past before a swap. */
        private LoadedGame shown;

        Session(LoadedGame game) {
            first = game;
            this.game = game;
            shown = game;
        }

        void open(boolean keepsSaves) {
            // What was tapped while no game ran is not for this one.
            controls.sample();
            Path place = host.workspace().project().map(Project::main).orElse(Path.of(""));
            SavedDataFile saves =
                    SavedDataFile.of(first.cartridge(), place, host.workspace().folders());
            Game played = new Game(
                    first.cartridge(),
                    keepsSaves ? Optional.of(saves) : Optional.empty(),
                    Optional.empty(),
                    GameKey.of(first.cartridge(), place));
            debugger = new Debugger(played, first.names(), controls::sample, this);
            thread = new MachineThread<>(debugger, Clock.SYSTEM);
            swapper = new Swapper(
                    debugger,
                    played,
                    first,
                    work -> post(owner -> work.run()),
                    (news, newest) -> invokeLater(() -> edited(news, newest)));
        }

        Swapper swapper() {
            return Objects.requireNonNull(swapper);
        }

        @Override
        public SourcePaths sourcePaths() {
            return first.build().map(BuiltLines::pathsOf).orElse(SourcePaths.AS_RECORDED);
        }

        private void edited(EditNews news, LoadedGame newest) {
            if (equals(session)) {
                if (!newest.equals(game)) {
                    game = newest;
                    controls().nameAfter(newest.cartridge());
                    changed();
                }
                editListeners.forEach(listener -> listener.accept(news));
            }
        }

        private void show(Swapper.Sight sight) {
            if (!sight.game().equals(shown)) {
                shown = sight.game();
                model.traps().moveTo(shown.cartridge().debugInfo());
                sendTraps();
            }
            model.show(shown, sight.view(), sight.stoppedByEdit());
        }

        void post(Consumer<Debugger> command) {
            if (thread != null) {
                thread.post(command);
            }
        }

        void play() {
            if (thread != null) {
                speaker.start();
                thread.start();
            }
        }

        void close() {
            speaker.close();
            if (swapper != null) {
                swapper.close();
            }
            if (thread != null) {
                thread.close();
            }
        }

        /** If the event thread is behind, only the newest is shown. */
        @Override
        public void view(DebugView view) {
            if (unseen.getAndSet(swapper().sightOf(view)) == null) {
                invokeLater(() -> {
                    Swapper.Sight newest = unseen.getAndSet(null);
                    if (newest != null && equals(session)) {
                        show(newest);
                    }
                });
            }
        }

        @Override
        public void input(FrameInput input) {
            swapper().framePlayed();
        }

        @Override
        public void picture(int[] pixels) {
            if (debugger != null) {
                outlines.place(debugger::peek);
            }
            screen.showPicture(pixels);
        }

        @Override
        public void sound(short[] samples) {
            if (!muted) {
                speaker.play(samples);
            }
        }

        @Override
        public void refused(String reason) {
            invokeLater(() -> host.notice(reason));
        }

        @Override
        public void problem(String message) {
            invokeLater(() -> {
                if (equals(session)) {
                    model.post(running -> running.logProblem(message));
                    // The log's tab would cover a field that may be in use.
                    if (host.window().getMostRecentFocusOwner() instanceof JTextField) {
                        host.notice(message);
                    } else {
                        host.show(Panel.LOG);
                    }
                } else {
                    host.error("Something Went Wrong", message);
                }
            });
        }

        /** Thrown again where the window shows and logs internal errors. */
        @Override
        public void failed(RuntimeException bug) {
            invokeLater(() -> {
                throw bug;
            });
        }
    }
}
