/**
 * The machine's constants: memory map, I/O registers, built-in names, timing, and the default font, colours and waves.
 * Stateless, with no file access.
 */
@NullMarked
package jobcon.spec.machine;

import org.jspecify.annotations.NullMarked;
