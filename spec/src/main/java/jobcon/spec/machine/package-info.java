/**
 * The machine's figures as data: memory map, I/O registers, built-in names, timing, and the default font, colours and waves. No files, no state.
 */
@NullMarked
package jobcon.spec.machine;

import org.jspecify.annotations.NullMarked;
