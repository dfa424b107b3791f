package jobcon.spec.machine;

/** A pad's buttons, in the order of their bits in PAD1 and PAD2. */
public enum ConsoleButton {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    A,
    B,
    X,
    Y,
    START,
    SELECT;

    public int bit() {
        return 1 << ordinal();
    }
}
