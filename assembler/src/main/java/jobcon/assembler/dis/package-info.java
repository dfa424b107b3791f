/**
 * The disassembler: turns a cartridge back into source that assembles to the same program. It reads no files, and uses
 * the assembler only to check the source that it writes.
 */
@NullMarked
package jobcon.assembler.dis;

import org.jspecify.annotations.NullMarked;
