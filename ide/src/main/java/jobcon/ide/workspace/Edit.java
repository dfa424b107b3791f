package jobcon.ide.workspace;

/**
 * A replacement within one line.
 *
 * @param expected what the place held when the edit was planned; if it no longer does, the edit is refused
 */
public record Edit(Place place, String expected, String text) {}
