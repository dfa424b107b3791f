/**
 * The services that the IDE's panels and editors share. They reach each other through {@link
 * jobcon.ide.kit.IdeServices}. The subpackages hold the theme, the widgets and the commands. None of this depends on a
 * particular panel or editor.
 */
@NullMarked
package jobcon.ide.kit;

import org.jspecify.annotations.NullMarked;
