package jobcon.vm.player;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.UserFolders;
import jobcon.spec.support.DaemonThreads;
import jobcon.vm.capture.ScreenshotFolder;
import jobcon.vm.player.audio.AudioSink;
import jobcon.vm.player.audio.SoundStatusNotifier;
import jobcon.vm.player.audio.Speaker;
import jobcon.vm.player.audio.Volume;
import jobcon.vm.player.input.PlayerControls;
import jobcon.vm.player.view.GameScreen;
import jobcon.vm.saves.GameKey;
import jobcon.vm.session.WallClock;
import org.jspecify.annotations.Nullable;

/**
 * The screen, keyboard, gamepads, speaker and capture files of a window that plays games. The player and the IDE each
 * have one instance. Create it on the event thread; any thread may then call it.
 */
public final class Peripherals implements AutoCloseable {
    private static final long CLOSE_SECONDS = 2;

    private final GameScreen screen = new GameScreen();
    private final PlayerControls controls;
    private final RunFileSaver runFiles;
    private final SoundStatusNotifier soundNotices;

    /** Tasks that arrive after {@link #close} are dropped. */
    private final ExecutorService fileThread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            DaemonThreads.factory("jobcon-files"),
            new ThreadPoolExecutor.DiscardPolicy());

    private volatile @Nullable Speaker speaker;
    private volatile boolean muted;
    private volatile Volume volume = Volume.FULL;

    public Peripherals(UserFolders folders, WallClock clock, Notifier notifier) {
        controls = new PlayerControls(folders, clock, fileThread, notifier::gamepadNotice, notifier::settingsError);
        controls.listenTo(screen);
        runFiles = new RunFileSaver(ScreenshotFolder.of(folders), fileThread, notifier);
        soundNotices = new SoundStatusNotifier(notifier::notice);
    }

    public GameScreen screen() {
        return screen;
    }

    public PlayerControls controls() {
        return controls;
    }

    public RunFileSaver runFiles() {
        return runFiles;
    }

    /** Reads and writes files in order, so that neither the event thread nor the machine's thread waits for the disk. */
    public Executor fileThread() {
        return fileThread;
    }

    /** Reads the game's key and gamepad settings, and takes the names of its controls. */
    public void configureFor(GameKey key, Cartridge cartridge) {
        controls.load(Optional.of(key));
        controls.takeLabelsFrom(cartridge);
    }

    /** Opens the sound device in the background, and holds it until {@link #stopSound}. */
    public synchronized void startSound(AudioSink device) {
        stopSound();
        Speaker started = new Speaker(device, soundNotices);
        started.start();
        speaker = started;
    }

    /** Like {@link #startSound}, but the device stays closed until {@link #startDevices}. */
    synchronized void queueSoundFor(AudioSink device) {
        stopSound();
        speaker = new Speaker(device, soundNotices);
    }

    /** Opens the queued sound's device and the gamepads in the background, unless the sound has been stopped. */
    synchronized void startDevices() {
        if (speaker != null) {
            speaker.start();
            controls.startGamepads();
        }
    }

    public synchronized void stopSound() {
        if (speaker != null) {
            speaker.close();
            speaker = null;
        }
    }

    /** Queues one frame's samples, unless the sound is muted or stopped. */
    public void play(short[] samples) {
        Speaker current = speaker;
        if (current != null && !muted) {
            current.play(volume.equals(Volume.FULL) ? samples : volume.scale(samples));
        }
    }

    void setVolume(Volume level) {
        volume = level;
    }

    public boolean isMuted() {
        return muted;
    }

    public void setMuted(boolean mute) {
        muted = mute;
    }

    /** Releases the devices, and waits for the files that are being written. */
    @Override
    public void close() {
        stopSound();
        controls.close();
        runFiles.close();
        fileThread.shutdown();
        DaemonThreads.await(fileThread, CLOSE_SECONDS);
    }
}
