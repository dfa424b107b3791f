package jobcon.vm.debug;

import java.util.List;
import java.util.function.Supplier;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.FrameInput;
import jobcon.vm.player.engine.Game;
import jobcon.vm.player.engine.Playable;

/**
 * A game under the user's control. It starts out running, and moves only in {@link #play}: give it to a {@link
 * jobcon.vm.player.engine.MachineThread}, and post commands to that.
 */
public final class Debugger implements Playable {
    public Debugger(Game game, Names names, Supplier<FrameInput> pads, DebugListener listener) {}

    /** Powers on afresh, running. Breakpoints and watchpoints stay, with no hits. */
    public void insert(Game game, Names names) {}

    /** Replaces them all. One that keeps its id and site keeps its hits. */
    public void setBreakpoints(List<Breakpoint> breakpoints) {}

    public void setWatchpoints(List<Watchpoint> watchpoints) {}

    public void pause() {}

    public void resume() {}

    public void step(Step step) {}

    /** @param slot any slot of the job; with {@code Slots.NONE}, the running one */
    public void stepToNextTurn(int slot) {}

    public void runTo(Site site) {}

    /** Presses the reset button, and runs. */
    public void reset() {}

    public void setDip(int switches) {}

    /** Sets a byte, a word, a register or a flag. */
    public void edit(Location location, int value) {}

    public void clearLog() {}

    /** Whether {@link #edit} can change the byte there. */
    public static boolean editable(int address) {
        return address < MemoryMap.IO;
    }

    public DebugView view() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void play(int frames) {}

    @Override
    public void failed(RuntimeException bug) {}

    @Override
    public void close() {}
}
