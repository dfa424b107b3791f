/**
 * The assembler as a library: {@link jobcon.assembler.Assembler} reads {@link jobcon.assembler.source.Sources} and
 * returns an {@link jobcon.assembler.Assembly}. It writes no file and prints nothing.
 *
 * <p>The passes have a package each: {@code syntax} parses lines and matches blocks, {@code expand} runs includes,
 * macros and conditions and declares names, {@code layout} gives everything an address and encodes it, {@code prove} checks it, and
 * {@code output} makes the cartridge, listing, report and index. They share {@code model} and {@code eval},
 * and speak to the caller in the types of {@code source} and {@code facts}.
 */
@NullMarked
package jobcon.assembler;

import org.jspecify.annotations.NullMarked;
