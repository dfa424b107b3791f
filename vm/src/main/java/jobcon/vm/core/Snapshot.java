package jobcon.vm.core;

/** Everything about a machine at one moment. */
public final class Snapshot {
    private Snapshot() {}
    /** @throws IllegalArgumentException with a message for the user, if the bytes are no snapshot */
    public static Snapshot fromBytes(byte[] bytes) { throw new UnsupportedOperationException(); }
    public byte[] toBytes() { throw new UnsupportedOperationException(); }
}
