package jobcon.vm.session;

/** A game session or debugger that a {@link MachineThread} runs in real time. */
public interface Playable extends AutoCloseable {
    /** Runs the frames that real time has made due, unless the game is paused. */
    void play(int frames);

    /** Whether the next frame is due at once, whatever the time. */
    default boolean isUnthrottled() {
        return false;
    }

    /** Called when {@link #play} or a posted command has thrown. Pauses, and notifies the user. */
    void failed(RuntimeException bug);

    /** Writes any saved data that is not yet on disk. Thread-safe. */
    @Override
    void close();
}
