/**
 * Static analysis of a laid-out program, which it never modifies. {@link jobcon.assembler.prove.Prover} is the entry
 * point. Package {@code cfg} builds the control-flow graph and {@code callgraph} groups it into routines. The proofs in
 * {@code stack}, {@code registers}, {@code yields} and {@code addresses} summarise each routine and apply the summary
 * at every call.
 */
@NullMarked
package jobcon.assembler.prove;

import org.jspecify.annotations.NullMarked;
