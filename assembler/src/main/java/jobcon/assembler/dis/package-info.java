/**
 * Turns a cartridge back into source that assembles to the same program. It reads only the {@code spec} model: no
 * files, and nothing of the assembler's passes.
 */
@NullMarked
package jobcon.assembler.dis;

import org.jspecify.annotations.NullMarked;
