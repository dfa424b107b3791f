/** The project's line breakpoints, which follow their statements through edits. */
@NullMarked
package jobcon.ide.service.breakpoint;

import org.jspecify.annotations.NullMarked;
