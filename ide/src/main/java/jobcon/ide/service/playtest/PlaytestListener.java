package jobcon.ide.service.playtest;

import jobcon.ide.service.playtest.findings.Finding;

/** Follows a playtest. It is called on the thread that called {@link Playtest#run}, and the search waits meanwhile. */
public interface PlaytestListener {
    PlaytestListener NONE = new PlaytestListener() {};

    /** Called about ten times a second, before an input is shortened, and at the end. */
    default void progressed(PlaytestProgress progress) {}

    default void found(Finding finding) {}
}
