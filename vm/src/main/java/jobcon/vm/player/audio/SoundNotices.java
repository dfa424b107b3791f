package jobcon.vm.player.audio;

import java.util.function.Consumer;

/** Tells the user once when sound is lost and once when it is back. Speakers that follow each other can share it. */
public final class SoundNotices {
    private final Consumer<String> notice;
    private boolean silent;

    /** @param notice called on a speaker's thread; it must not wait */
    public SoundNotices(Consumer<String> notice) {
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
