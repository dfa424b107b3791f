package jobcon.ide.debugger;

import static javax.swing.SwingUtilities.invokeLater;

import java.awt.Point;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import javax.swing.JTextField;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Panel;
import jobcon.spec.machine.Slots;
import jobcon.vm.core.FrameInput;
import jobcon.vm.player.audio.SoundNotices;
import jobcon.vm.player.audio.Speaker;
import jobcon.vm.player.audio.SystemAudio;
import jobcon.vm.player.input.PlayerControls;
import jobcon.vm.player.view.Screen;

/** The Swing client of a {@link DebugSession}: the screen, controls and speaker of the IDE's game. */
public final class Console implements DebugClient {
    private final IdeServices host;
    private final DebugSession session;
    private final Screen screen = new Screen();
    private final SpriteOutlines outlines = new SpriteOutlines(screen);
    private final Controls controls;
    private final SoundNotices soundNotices;
    private Runnable muteListener = () -> {};
    private volatile boolean muted;

    public Console(IdeServices host) {
        this.host = host;
        soundNotices = new SoundNotices(text -> invokeLater(() -> host.notice(text)));
        muted = host.workspace().settings().isMuted();
        session = new DebugSession(host.workspace(), this);
        controls = new Controls(host, screen, session.backgroundExecutor());
        session.model().onChange(() -> outlines.follow(session.model()));
        session.onChange(() -> session.game().ifPresent(game -> controls().nameAfter(game.cartridge())));
        host.onClose(() -> {
            controls.close();
            session.close();
        });
    }

    public DebugSession session() {
        return session;
    }

    public Screen screen() {
        return screen;
    }

    public PlayerControls controls() {
        return controls.playerControls();
    }

    /** Opens the dialog in which keys and gamepads are changed. */
    public void editControls() {
        controls.edit(session.game());
    }

    public boolean isMuted() {
        return muted;
    }

    public void toggleMute() {
        muted = !muted;
        host.workspace().settings().setMuted(muted);
        muteListener.run();
    }

    public void onMuteChange(Runnable listener) {
        muteListener = listener;
    }

    /** Selects the job whose sprite is at a pixel, or none. It takes a fresh view, since the model's lags the screen. */
    public void selectSpriteAt(Point pixel) {
        session.model().post(debugger -> {
            int slot = SpriteOutlines.slotAt(debugger.view(), pixel);
            invokeLater(() -> {
                session.model().select(slot);
                if (slot != Slots.NONE) {
                    host.show(Panel.JOBS);
                }
            });
        });
    }

    @Override
    public Devices connect(LoadedGame game) {
        controls.load(Optional.of(game));
        return new WindowDevices();
    }

    @Override
    public void refused(String reason) {
        host.notice(reason);
    }

    @Override
    public void problem(String message, boolean logged) {
        if (!logged) {
            host.error("Something Went Wrong", message);
        } else if (host.window().getMostRecentFocusOwner() instanceof JTextField) {
            // The log's tab would cover a field that may be in use.
            host.notice(message);
        } else {
            host.show(Panel.LOG);
        }
    }

    private final class WindowDevices implements Devices {
        private final Speaker speaker = new Speaker(new SystemAudio(), soundNotices);

        @Override
        public void start() {
            // Discards the keys that were tapped while no game ran.
            controls.sample();
            speaker.start();
        }

        @Override
        public FrameInput sample() {
            return controls.sample();
        }

        @Override
        public void picture(int[] pixels, IntUnaryOperator memory) {
            outlines.place(memory);
            screen.showPicture(pixels);
        }

        @Override
        public void sound(short[] samples) {
            if (!muted) {
                speaker.play(samples);
            }
        }

        @Override
        public void close() {
            speaker.close();
        }
    }
}
