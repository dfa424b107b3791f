/**
 * Compiles MML into the bytecode that {@code std/sound.asm} plays, and into notes with times and source locations. It
 * works on the lines that it is given, and reads no files.
 */
@NullMarked
package jobcon.assembler.asset.mml;

import org.jspecify.annotations.NullMarked;
