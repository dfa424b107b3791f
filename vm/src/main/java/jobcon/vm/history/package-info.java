/**
 * Recording and replaying runs: keyframes, input and interventions (edits and hot swaps), from which any moment can be
 * reconstructed. Also quick saves. This package starts no threads.
 */
@NullMarked
package jobcon.vm.history;

import org.jspecify.annotations.NullMarked;
