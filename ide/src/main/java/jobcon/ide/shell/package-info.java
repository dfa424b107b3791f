/**
 * The IDE's main window: docking, menus, shortcuts, tool bar, status bar and the welcome page. It assembles the editor,
 * the debugger and the other panels. Its entry point is {@link jobcon.ide.shell.Ide}.
 */
@NullMarked
package jobcon.ide.shell;

import org.jspecify.annotations.NullMarked;
