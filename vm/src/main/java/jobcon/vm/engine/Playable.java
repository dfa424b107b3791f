package jobcon.vm.engine;

/** What a {@link MachineThread} keeps in time. */
public interface Playable extends AutoCloseable {
    /** Runs the frames that real time has made due, unless the game is paused. */
    void play(int frames);

    /** Playing or a command has thrown. Pauses, and tells the user. */
    void failed(RuntimeException bug);

    /** Writes any saved data that is not yet on disk. Any thread may call it. */
    @Override
    void close();
}
