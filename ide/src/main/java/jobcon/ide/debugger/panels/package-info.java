/** The Game, Jobs, Breakpoints and Log panels. They show the debugger's model, and do no work while hidden. */
@NullMarked
package jobcon.ide.debugger.panels;

import org.jspecify.annotations.NullMarked;
