package jobcon.assembler.syntax;

/** A stretch of a line: its first column, from 1, and its length. */
public record Columns(int start, int length) {}
