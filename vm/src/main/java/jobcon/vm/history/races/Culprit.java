package jobcon.vm.history.races;

/**
 * A source line involved in a race, identified by its text so that the identity survives an edit that moves the line.
 *
 * @param twinsAbove how many earlier lines of the file have the same text
 */
public record Culprit(String file, String text, long twinsAbove) {}
