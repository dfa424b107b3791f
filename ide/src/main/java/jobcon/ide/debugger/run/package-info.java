/** The Run menu's commands, and the one call that adds them and the debugger's panels to a window. */
@NullMarked
package jobcon.ide.debugger.run;

import org.jspecify.annotations.NullMarked;
