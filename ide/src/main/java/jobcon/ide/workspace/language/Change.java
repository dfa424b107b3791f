package jobcon.ide.workspace.language;

/** Text to put in place of a stretch of a source. */
public record Change(int offset, int length, String text) {}
