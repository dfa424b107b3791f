package jobcon.vm.debug.model;

/**
 * A memory range whose access stops the game, just after the instruction.
 *
 * @param id chosen by the caller
 * @param name the range's name in messages, such as {@code score}; blank to use its address
 * @param condition an expression that must not be 0 after the access; blank for none
 * @param hits the hits that stop the game
 */
public record Watchpoint(
        int id, String name, int address, int length, Access access, String condition, HitCondition hits) {
    /** @param hitCount the first hit that stops the game; 0 and 1 both mean every hit */
    public Watchpoint(int id, String name, int address, int length, Access access, String condition, int hitCount) {
        this(id, name, address, length, access, condition, HitCondition.from(hitCount));
    }

    public Watchpoint(int id, String name, int address, int length, Access access) {
        this(id, name, address, length, access, "", 0);
    }

    public int hitCount() {
        return hits.first();
    }

    public Watchpoint withRules(String newCondition, int newHitCount) {
        return withRules(newCondition, HitCondition.from(newHitCount));
    }

    public Watchpoint withRules(String newCondition, HitCondition newHits) {
        return new Watchpoint(id, name, address, length, access, newCondition, newHits);
    }

    public Watchpoint withMemory(String newName, int newAddress, int newLength) {
        return new Watchpoint(id, newName, newAddress, newLength, access, condition, hits);
    }

    public enum Access {
        READ,
        WRITE,
        READ_OR_WRITE,
        /** A write that changes the value. */
        CHANGE
    }
}
