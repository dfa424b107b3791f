/**
 * Checks the proofs against the VM: random programs are built, and those that the proofs accept are run and
 * watched. Nothing here shares code with the proofs.
 */
@NullMarked
package jobcon.soundness;

import org.jspecify.annotations.NullMarked;
