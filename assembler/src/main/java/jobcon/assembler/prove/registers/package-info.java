/** The {@code lost-register} proof: no register or flag is used after a yield has lost it. */
@NullMarked
package jobcon.assembler.prove.registers;

import org.jspecify.annotations.NullMarked;
