/**
 * Gives an expanded program its addresses and bytes: drops what nothing uses, numbers the job kinds, places the
 * variables, and sizes the instructions until no address moves. The result, a
 * {@link jobcon.assembler.layout.LaidOut}, is what the cartridge, the listing and any further check are made from.
 */
@NullMarked
package jobcon.assembler.layout;

import org.jspecify.annotations.NullMarked;
