package jobcon.ide.service.playtest.search;

/** A class of similar states, and the best one that is known. Its weight falls as it is chosen and visited. */
final class Cell {
    /** Weights are fixed-point, so that their sums are exact. */
    private static final double UNIT = 1L << 40;

    private static final double VISIT_COST = 0.25;

    final long key;
    final Level level;
    final double baseWeight;
    /** The variable that runs from here treat as progress, or {@link Task#NO_COUNTER}. */
    int counter;
    /** Whether the state was the first to run some code. */
    boolean newCode;

    State state;
    /** Whether the run that reached the state met a setback soon after. */
    boolean doomed;
    /** The runs from this state since one last found anything. */
    int failures;

    long weight;
    private double uses;

    Cell(long key, Level level, double baseWeight, State state) {
        this.key = key;
        this.level = level;
        this.baseWeight = baseWeight;
        this.state = state;
        counter = level.track.variable();
    }

    double uses() {
        return uses;
    }

    void chosen() {
        failures++;
        level.failures++;
        setUses(uses + 1);
    }

    void visited() {
        setUses(uses + VISIT_COST);
    }

    void setUses(double value) {
        uses = value;
        long updated = 1 + (long) (UNIT * baseWeight / ((1 + uses) * (1 + uses) * (1 + uses)));
        level.weight += updated - weight;
        weight = updated;
    }
}
