package jobcon.ide.service.text;

/**
 * A replacement of text within one line.
 *
 * @param expected the text that was there when the edit was planned; if it has changed, the edit is refused
 */
public record TextEdit(TextRange place, String expected, String text) {}
