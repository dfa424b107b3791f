/** The table of the IDE's commands and shortcuts, and each window's handlers for them. */
@NullMarked
package jobcon.ide.kit.command;

import org.jspecify.annotations.NullMarked;
