package jobcon.spec.debuginfo;

/** A named place in the program ROM. */
public record LabelInfo(String name, int address) {}
