/**
 * Turns PNG files, rows of pixels, Tiled maps and CSV files into tiles, palettes and layer cells. It works on bytes
 * that it is handed: no files, no AWT, and nothing of the source language.
 */
@NullMarked
package jobcon.assembler.asset;

import org.jspecify.annotations.NullMarked;
