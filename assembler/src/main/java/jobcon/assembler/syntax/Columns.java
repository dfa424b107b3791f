package jobcon.assembler.syntax;

/** A range of columns in a line: the first column, counted from 1, and the length. */
public record Columns(int start, int length) {}
