package jobcon.spec.debuginfo;

/** A named place in the program ROM. */
public record Label(String name, int address) {}
