package jobcon.spec.cart;

/** The order of turns within a pass. */
public enum JobOrder {
    SLOT,
    KIND
}
