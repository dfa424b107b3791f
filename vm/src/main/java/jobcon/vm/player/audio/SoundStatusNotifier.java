package jobcon.vm.player.audio;

import java.util.function.Consumer;

/** Notifies the user once when sound is lost and once when it returns. Successive speakers can share an instance. */
public final class SoundStatusNotifier {
    private final Consumer<String> notice;
    private boolean silent;

    /** @param notice called on a speaker's thread; it must not block */
    public SoundStatusNotifier(Consumer<String> notice) {
        this.notice = notice;
    }

    synchronized void deviceFailed(String reason) {
        if (!silent) {
            silent = true;
            notice.accept("Playing without sound: " + reason);
        }
    }

    synchronized void deviceWorks() {
        if (silent) {
            silent = false;
            notice.accept("Sound is back");
        }
    }
}
