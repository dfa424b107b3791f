/** The {@code stack} proof: no stack overflows, and every stack operand and {@code reti} finds what it expects. */
@NullMarked
package jobcon.assembler.prove.stack;

import org.jspecify.annotations.NullMarked;
