package jobcon.assembler.syntax;

/** A range of columns in a line: the first column, counted from 1, and the length. */
public record ColumnRange(int start, int length) {}
