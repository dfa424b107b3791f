/** The debug session: runs the project's game with breakpoints, hot swap and expressions, for any front end. */
@NullMarked
package jobcon.ide.service.debug;

import org.jspecify.annotations.NullMarked;
