package jobcon.assembler.model;

import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.Limits;

/** A range of columns in an expanded line: a source location together with its expansion stack and scope. */
public record Site(Origin origin, int column, int length) {
    /** A site that refers to a whole file. */
    public static Site of(SourceFile file) {
        return new Site(new Origin(file, 0, "", Scope.ofFile(null), null), 0, 0);
    }

    public Location location() {
        return new Location(origin.file(), origin.line(), column, length);
    }

    /** The source text here, cut short if it is longer than any name. */
    public String text() {
        String start = new Location(origin.file(), origin.line(), column, Math.min(length, Limits.WORD_LENGTH)).text();
        return length > Limits.WORD_LENGTH ? start + "..." : start;
    }

    public boolean inLibrary() {
        return origin.file().isLibrary();
    }
}
