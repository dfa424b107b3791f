/** The {@code no-yield} checks: loops that would hang the machine, and instructions that are illegal inside or outside a turn. */
@NullMarked
package jobcon.assembler.prove.yields;

import org.jspecify.annotations.NullMarked;
