package jobcon.ide.service.debug;

import java.util.function.IntUnaryOperator;
import jobcon.vm.core.FrameInput;

/** The front end of a {@link DebugSession}: a window or a debug adapter. It is called on the workspace's thread. */
public interface DebugClient {
    /** Returns the input and output devices for a game that is about to start. By default there are none. */
    default Devices connect(LoadedGame game) {
        return new Devices() {};
    }

    /** Reports why a command was not carried out. */
    void refused(String reason);

    /**
     * Reports a failure, such as saved data that cannot be written.
     *
     * @param logged whether the message is also in the game's log; false if that game has ended
     */
    void problem(String message, boolean logged);

    /** The controls, screen and speaker of one run. They are called on background threads, and must not block. */
    interface Devices {
        /** Called just before the first frame. */
        default void start() {}

        default FrameInput sample() {
            return FrameInput.NONE;
        }

        /** @param memory reads a byte of the machine, during this call only */
        default void picture(int[] pixels, IntUnaryOperator memory) {}

        default void sound(short[] samples) {}

        default void close() {}
    }
}
