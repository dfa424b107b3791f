package jobcon.ide.service.text;

import java.nio.file.Path;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.source.Location;

/**
 * A range of characters within one line of a file.
 *
 * @param file absolute and normalized, or {@code std/NAME} for a file of the standard library
 * @param line counted from 1
 * @param column counted from 1, in chars
 * @param length in chars; 0 for a point
 */
public record TextRange(Path file, int line, int column, int length) {
    /** The start of a line. */
    public static TextRange of(Path file, int line) {
        return new TextRange(file, line, 1, 0);
    }

    /** Converts an assembler location. The location of a whole file becomes the start of that file. */
    public static TextRange of(Location at) {
        return new TextRange(at.file().absolutePath(), Math.max(at.line(), 1), Math.max(at.column(), 1), at.length());
    }

    public boolean isLibrary() {
        return !file.isAbsolute();
    }

    /** Whether this is in a {@code -D} option, which has no file. */
    public boolean isBuildOption() {
        return file.endsWith(ProgramBuilder.COMMAND_LINE);
    }

    /** Whether this is the definition of a name that the assembler gives the library, which no file holds. */
    public boolean isBuiltIn() {
        return isLibrary() && !file.startsWith("std") && !isBuildOption();
    }
}
