package jobcon.vm.debug;

/**
 * A breakpoint as the user set it. The game stops before the instruction runs.
 *
 * @param id chosen by the caller
 * @param condition an expression that must not be 0; blank for none
 * @param hitCount the first hit that stops the game; 0 and 1 both mean every hit
 * @param job the name of a kind or the number of a slot; blank for any job or none
 */
public record Breakpoint(int id, Site site, String condition, int hitCount, String job) {
    public Breakpoint(int id, Site site) {
        this(id, site, "", 0, "");
    }
}
