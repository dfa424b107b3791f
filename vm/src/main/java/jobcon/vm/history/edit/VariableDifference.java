package jobcon.vm.history.edit;

/**
 * The first value that differs between a new build's run and the old build's run.
 *
 * @param frame the frame at whose end the values differ
 * @param name a variable, an element or field of one, or a job's slot, field or position
 */
public record VariableDifference(int frame, String name, String old, String now) {}
