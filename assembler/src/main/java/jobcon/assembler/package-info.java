/**
 * The assembler as a library: {@link jobcon.assembler.Assembler} reads {@link jobcon.assembler.Sources} and returns an
 * {@link jobcon.assembler.Assembly}. It writes no file and prints nothing.
 *
 * <p>The passes have a package each: {@code syntax} parses lines and matches blocks, {@code expand} runs includes,
 * macros and conditions and declares names, and {@code layout} gives everything an address and encodes it.
 */
@NullMarked
package jobcon.assembler;

import org.jspecify.annotations.NullMarked;
