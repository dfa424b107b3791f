package jobcon.spec.debuginfo;

/**
 * A line of source.
 *
 * @param file relative to the main source's folder, with forward slashes; {@code std/...} for the library
 * @param line from 1
 * @param text the statement without its comment, with each run of spaces made one, so that the way in which the file
 *     was saved does not show in the cartridge
 */
public record SourceLine(String file, int line, String text) {}
