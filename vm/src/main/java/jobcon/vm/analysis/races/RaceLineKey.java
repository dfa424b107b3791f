package jobcon.vm.analysis.races;

/**
 * A source line involved in a race, identified by its text so that the identity survives an edit that moves the line.
 *
 * @param duplicatesAbove how many earlier lines of the file have the same text
 */
public record RaceLineKey(String file, String text, long duplicatesAbove) {}
