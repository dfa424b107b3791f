/** The Manual panel, and the rendering of Markdown pages with syntax colouring, which the tutorial also uses. */
@NullMarked
package jobcon.ide.manual;

import org.jspecify.annotations.NullMarked;
