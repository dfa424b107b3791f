package jobcon.assembler.source;

import org.jspecify.annotations.Nullable;

/**
 * A range of characters in one source line.
 *
 * @param line counted from 1; 0 stands for the file as a whole
 * @param column counted from 1, in Java characters; a tab is one
 */
public record Location(SourceFile file, int line, int column, int length) {
    /** The source text that this covers. */
    public String text() {
        String text = file.line(line);
        int start = Math.min(Math.max(column - 1, 0), text.length());
        return text.substring(start, Math.min(start + length, text.length()));
    }

    /** From this location's start to an offset in its line, counted from 0. */
    public Location through(int end) {
        return new Location(file, line, column, end - column + 1);
    }

    /** The file name and line number, for messages in which a full path would be too long. */
    public String brief() {
        return (file.isLibrary() ? file : file.path().getFileName()) + ":" + line;
    }

    @Override
    public String toString() {
        return line == 0 ? file.toString() : file + ":" + line + ":" + column;
    }

    /** The same place in the latest version of the file. The line must not have been changed. */
    public Location afterEdits() {
        Location moved = this;
        for (SourceFile.Successor next = file.successor();
                next != null;
                next = next.file().successor()) {
            moved = new Location(next.file(), next.lines()[moved.line], column, length);
        }
        return moved;
    }

    // The generated equals and hashCode are slow until the JIT has compiled them, and locations are the keys of large
    // maps.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Location at
                && line == at.line
                && column == at.column
                && length == at.length
                && file.equals(at.file);
    }

    @Override
    public int hashCode() {
        return (file.hashCode() * 31 + line) * 131 + column;
    }
}
