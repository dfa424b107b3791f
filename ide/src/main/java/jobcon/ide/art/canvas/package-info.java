/** What the picture and map editors share: a view of a grid, the drawing tools and their geometry. */
@NullMarked
package jobcon.ide.art.canvas;

import org.jspecify.annotations.NullMarked;
