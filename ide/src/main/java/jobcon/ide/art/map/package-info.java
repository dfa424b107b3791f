/** The editor of CSV and Tiled maps. The asset service rewrites the files, and builds supply the tile graphics. */
@NullMarked
package jobcon.ide.art.map;

import org.jspecify.annotations.NullMarked;
