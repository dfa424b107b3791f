package jobcon.vm.debug.model;

/**
 * A breakpoint as the user set it. The game stops before the instruction runs.
 *
 * @param id chosen by the caller
 * @param condition an expression that must not be 0; blank for none
 * @param hits the hits that stop the game
 * @param job the name of a kind or the number of a slot; blank for any job or none
 * @param message if not blank, this is a log point, which logs the message and does not stop
 */
public record BreakpointSpec(
        int id, CodePosition site, String condition, HitCondition hits, String job, String message) {
    public BreakpointSpec(int id, CodePosition site, String condition, int hitCount, String job, String message) {
        this(id, site, condition, HitCondition.from(hitCount), job, message);
    }

    public BreakpointSpec(int id, CodePosition site, String condition, int hitCount, String job) {
        this(id, site, condition, hitCount, job, "");
    }

    public BreakpointSpec(int id, CodePosition site) {
        this(id, site, "", 0, "");
    }

    /** The first hit that stops the game. */
    public int hitCount() {
        return hits.first();
    }

    public boolean isLogPoint() {
        return !message.isBlank();
    }
}
