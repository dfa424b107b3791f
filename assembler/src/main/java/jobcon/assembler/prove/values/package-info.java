/** Abstract interpretation of constants, addresses and job pointers, which the address checks run on. */
@NullMarked
package jobcon.assembler.prove.values;

import org.jspecify.annotations.NullMarked;
