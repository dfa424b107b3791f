/** What is made from a laid-out program: the cartridge with its debug information, the listing, the report and the index. */
@NullMarked
package jobcon.assembler.output;

import org.jspecify.annotations.NullMarked;
