/**
 * Writes the asset files that the editors change: PNG images, and CSV and Tiled maps. It reads them with the assembler's
 * readers, so that an editor and a build cannot disagree.
 */
@NullMarked
package jobcon.ide.service.asset;

import org.jspecify.annotations.NullMarked;
