/** The editor of CSV and Tiled maps. The assembler reads and rewrites the files, and its builds supply the pictures. */
@NullMarked
package jobcon.ide.art.map;

import org.jspecify.annotations.NullMarked;
