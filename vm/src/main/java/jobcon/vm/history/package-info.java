/**
 * A run's past: keyframes, input and what was changed from outside, from which any moment can be made again. It uses
 * the core and input files, and has no threads of its own.
 */
@NullMarked
package jobcon.vm.history;

import org.jspecify.annotations.NullMarked;
