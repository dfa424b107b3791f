/**
 * Proves a laid-out program. {@code Code} links its instructions, {@code Tracer} gathers them into routines, and each
 * proof sums up a routine once and applies that summary at every call. It reads the program and changes nothing in it.
 * {@link jobcon.assembler.prove.Prover} is the way in.
 */
@NullMarked
package jobcon.assembler.prove;

import org.jspecify.annotations.NullMarked;
