package jobcon.vm.player;

import jobcon.spec.file.UserFolders;
import jobcon.vm.player.audio.Volume;

/** The volume and fast-forward commands. Event thread only. */
final class PlaybackCommands {
    static final int FAST_SPEED = 4;

    private final PlayerMachine player;
    private final Peripherals peripherals;
    private final UserFolders folders;
    private final Notifier notifier;
    private Volume volume;
    private boolean fast;

    PlaybackCommands(PlayerMachine player, Peripherals peripherals, UserFolders folders, Notifier notifier) {
        this.player = player;
        this.peripherals = peripherals;
        this.folders = folders;
        this.notifier = notifier;
        volume = Volume.read(folders);
        peripherals.setVolume(volume);
    }

    boolean isFast() {
        return fast;
    }

    /** Fast-forward is silent, because the sound device cannot keep up with it. */
    void toggleFastForward() {
        fast = !fast;
        int speed = fast ? FAST_SPEED : 1;
        player.post(session -> session.setSpeed(speed));
        applyVolume();
    }

    void stepVolume(int steps) {
        Volume changed = volume.stepped(steps);
        volume = changed;
        applyVolume();
        notifier.notice("Volume " + changed.percent() + "%" + (peripherals.isMuted() ? ", muted" : ""));
        peripherals
                .fileThread()
                .execute(notifier.reporting("The volume cannot be saved", () -> changed.write(folders)));
    }

    private void applyVolume() {
        peripherals.setVolume(fast ? new Volume(0) : volume);
    }
}
