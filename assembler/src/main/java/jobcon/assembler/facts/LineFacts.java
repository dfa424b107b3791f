package jobcon.assembler.facts;

import java.util.OptionalInt;
import jobcon.assembler.source.Location;

/**
 * What the proofs know of a line that makes instructions, just before it runs.
 *
 * @param cycles without those of a callee, or of the bytes that a block instruction moves
 * @param depth the bytes that its job or proc has pushed; none if nothing reaches it, or if {@code sp} has been written
 * @param lost what its own job or proc may have lost; a proc's callers answer for what they hand it
 * @param givesWay whether the job may give way on this line, in a callee too
 */
public record LineFacts(
        Location location, int address, int cycles, OptionalInt depth, Registers lost, boolean givesWay) {}
