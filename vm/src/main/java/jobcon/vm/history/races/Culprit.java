package jobcon.vm.history.races;

/**
 * A line that has a part in a race, known in a way that outlasts an edit which moves it.
 *
 * @param twinsAbove how many earlier lines of its file read the same
 */
public record Culprit(String file, String text, long twinsAbove) {}
