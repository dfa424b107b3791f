/**
 * Compiles MML into the byte code that {@code std/sound.asm} plays, and into notes that know their time and their place
 * in the text. It works on lines that it is handed, and reads no files.
 */
@NullMarked
package jobcon.assembler.asset.mml;

import org.jspecify.annotations.NullMarked;
