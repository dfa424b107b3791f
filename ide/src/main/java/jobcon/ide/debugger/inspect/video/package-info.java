/** The Video panel: sprite RAM, tiles, layers and palettes, drawn from a view's copy of memory. */
@NullMarked
package jobcon.ide.debugger.inspect.video;

import org.jspecify.annotations.NullMarked;
