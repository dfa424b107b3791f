package jobcon.ide.debugger.playtest;

import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.playtest.NamedInput;

/** Replays an input in the debugger, and stops at its finding, its fault or its end. */
public interface InputReplayer {
    /** On the project's present text. */
    void play(NamedInput input);

    void play(NamedInput input, LoadedGame game);
}
