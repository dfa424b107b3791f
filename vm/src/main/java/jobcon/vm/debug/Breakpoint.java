package jobcon.vm.debug;

/**
 * A place at which to stop, before its instruction runs.
 *
 * @param id the caller's own number for it
 * @param condition an expression that must not be 0; blank for none
 * @param hitCount it stops from this hit on; 0 and 1 both mean every hit
 * @param job the name of a kind or the number of a slot; blank for any job or none
 */
public record Breakpoint(int id, Site site, String condition, int hitCount, String job) {
    public Breakpoint(int id, Site site) {
        this(id, site, "", 0, "");
    }
}
