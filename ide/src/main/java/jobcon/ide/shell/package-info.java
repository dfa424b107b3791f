/**
 * The IDE's window: docking, menus, keys, tool bar and status bar, the welcome page, and the panels that show the
 * project as a whole. It puts the editor and the debugger together; {@link jobcon.ide.shell.Ide} is the way in.
 */
@NullMarked
package jobcon.ide.shell;

import org.jspecify.annotations.NullMarked;
