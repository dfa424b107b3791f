package jobcon.ide.service.playtest.findings;

/**
 * A bug as a search thread saw it, before its input is shortened.
 *
 * @param key equal for every sighting of one bug
 * @param frames the length of an input, from power-on, that shows the bug
 */
public record Sighting(FindingKind kind, String key, int frames) {}
