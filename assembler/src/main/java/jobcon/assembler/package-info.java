/**
 * The assembler as a library: {@link jobcon.assembler.Assembler} reads {@link jobcon.assembler.source.Sources} and
 * returns an {@link jobcon.assembler.Assembly}. It writes no file and prints nothing.
 *
 * <p>{@link jobcon.assembler.Pipeline} runs the passes, which have a package each. {@code syntax} parses lines and
 * matches blocks. {@code expand} processes includes, macros and conditionals, and declares names. {@code layout}
 * assigns addresses and encodes instructions. {@code ink} keeps art out of the palettes that text uses. {@code prove}
 * runs the static checks. {@code output} makes the cartridge, listing, report and symbol index. The passes share
 * {@code model} and {@code eval}, and callers see the types of {@code source} and {@code facts}.
 */
@NullMarked
package jobcon.assembler;

import org.jspecify.annotations.NullMarked;
