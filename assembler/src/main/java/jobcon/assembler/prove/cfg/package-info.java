/**
 * The control-flow graph of a program, with indirect jumps resolved and infeasible branches pruned, and the collector
 * of diagnostics that all proofs share.
 */
@NullMarked
package jobcon.assembler.prove.cfg;

import org.jspecify.annotations.NullMarked;
