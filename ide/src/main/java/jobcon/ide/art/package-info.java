/** The editors of pictures, maps and sounds, and what they share. */
@NullMarked
package jobcon.ide.art;

import org.jspecify.annotations.NullMarked;
