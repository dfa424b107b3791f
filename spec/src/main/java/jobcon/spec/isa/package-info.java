/**
 * The instruction set as data: the one table of operations, and the encoder and decoder that read it. No files, no state.
 */
@NullMarked
package jobcon.spec.isa;

import org.jspecify.annotations.NullMarked;
