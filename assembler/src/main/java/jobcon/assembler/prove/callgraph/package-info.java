/**
 * The routines of a program, their call graph, and the summaries that the proofs attach to them. Building the graph
 * computes stack depths, and so also checks stack balance.
 */
@NullMarked
package jobcon.assembler.prove.callgraph;

import org.jspecify.annotations.NullMarked;
