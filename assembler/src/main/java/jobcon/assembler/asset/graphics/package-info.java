/** Turns images and rows of pixels into tiles and palettes, and allocates their numbers. */
@NullMarked
package jobcon.assembler.asset.graphics;

import org.jspecify.annotations.NullMarked;
