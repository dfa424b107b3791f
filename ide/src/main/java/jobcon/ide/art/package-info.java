/** The editors of sprite sheets, maps and sounds, and the templates for new asset files. */
@NullMarked
package jobcon.ide.art;

import org.jspecify.annotations.NullMarked;
