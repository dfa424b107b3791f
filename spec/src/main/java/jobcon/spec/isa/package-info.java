/** The instruction set as data: the one table of operations, and the encoder and decoder that read it. Stateless, with no file access. */
@NullMarked
package jobcon.spec.isa;

import org.jspecify.annotations.NullMarked;
