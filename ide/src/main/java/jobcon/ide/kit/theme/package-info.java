/** The IDE's look and feel: light and dark themes, zoom, colours, fonts and icons. */
@NullMarked
package jobcon.ide.kit.theme;

import org.jspecify.annotations.NullMarked;
