/** The parts that the pixel and map editors share: a zoomable grid view, the drawing tools and their geometry. */
@NullMarked
package jobcon.ide.art.canvas;

import org.jspecify.annotations.NullMarked;
