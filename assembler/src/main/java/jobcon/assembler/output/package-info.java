/** The output pass: makes the cartridge, listing, report, asset layout and symbol index from a laid-out program. */
@NullMarked
package jobcon.assembler.output;

import org.jspecify.annotations.NullMarked;
