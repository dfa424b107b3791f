package jobcon.ide.service.playtest.search;

/**
 * How well the play that led to a state has gone.
 *
 * @param setbacks how often the avatar has vanished or progress has fallen, which usually means a lost life
 * @param streak the samples since the last setback in which the avatar obeyed the pad
 * @param attempt names the last setback or change of scene. A game often deals a new layout then, so the places of two attempts do not mix
 */
record Vitals(int setbacks, int streak, long attempt) {
    static final Vitals FRESH = new Vitals(0, 0, 0);
}
