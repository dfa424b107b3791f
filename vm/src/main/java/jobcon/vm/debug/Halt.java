package jobcon.vm.debug;

/**
 * A reason to stop.
 *
 * @param level which line of the instruction's {@linkplain SourceMap path} to show
 */
record Halt(Stop.Reason reason, String message, int level) {}
