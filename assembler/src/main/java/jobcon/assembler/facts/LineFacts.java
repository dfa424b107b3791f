package jobcon.assembler.facts;

import java.util.OptionalInt;
import jobcon.assembler.source.Location;

/**
 * The results of static analysis for a source line that has instructions, just before the line runs.
 *
 * @param cycles excludes a callee's cycles, and the per-byte cycles of a block instruction
 * @param depth the bytes that the job or proc has pushed; empty if the line is unreachable or {@code sp} has been
 *     written
 * @param lost the registers that the job or proc itself may have lost; a proc's arguments are checked at its callers
 * @param mayYield whether the job may yield on this line, including inside a callee
 */
public record LineFacts(
        Location location, int address, int cycles, OptionalInt depth, RegisterSet lost, boolean mayYield) {}
