/** The panels, dialogs and commands for a project as a whole: files, outline, problems, new assets and export. */
@NullMarked
package jobcon.ide.shell.project;

import org.jspecify.annotations.NullMarked;
