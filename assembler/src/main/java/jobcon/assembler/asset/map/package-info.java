/** Reads CSV and Tiled maps, and turns them into the cells of a video layer. */
@NullMarked
package jobcon.assembler.asset.map;

import org.jspecify.annotations.NullMarked;
