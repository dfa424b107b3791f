package jobcon.vm.history.edit;

/**
 * Where a new build's run first parts from the old one.
 *
 * @param frame at whose end it shows
 * @param name a variable, an element or field of one, or a job's slot, field or position
 */
public record Difference(int frame, String name, String old, String now) {}
