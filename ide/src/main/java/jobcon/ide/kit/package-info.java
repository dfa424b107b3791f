/**
 * What every part of the IDE's window shares: the tables of commands and panels, the theme's colours and icons, and
 * the {@link jobcon.ide.kit.IdeServices} through which one part reaches another. It knows none of those parts.
 */
@NullMarked
package jobcon.ide.kit;

import org.jspecify.annotations.NullMarked;
