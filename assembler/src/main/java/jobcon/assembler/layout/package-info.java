/**
 * The layout pass: removes dead code, assigns kind ids, allocates variables, relaxes branches and encodes instructions.
 * Its result, a {@link jobcon.assembler.layout.LaidOutProgram}, is the input of the proofs and of every output.
 */
@NullMarked
package jobcon.assembler.layout;

import org.jspecify.annotations.NullMarked;
