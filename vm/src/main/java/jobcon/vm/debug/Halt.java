package jobcon.vm.debug;

/**
 * A request to stop, from which the {@link Session} builds a {@link Stop}.
 *
 * @param level which line of the instruction's {@linkplain SourceMap path} to show
 */
record Halt(Stop.Reason reason, String message, int level) {}
