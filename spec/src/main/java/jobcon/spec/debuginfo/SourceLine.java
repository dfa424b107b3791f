package jobcon.spec.debuginfo;

/** A line of source.
 * @param file relative to the main source's folder, with forward slashes; {@code std/...} for the library
 * @param line from 1
 * @param text the statement without its comment, with whitespace collapsed, so that the cartridge does not depend on how the file was saved */
public record SourceLine(String file, int line, String text) {}
