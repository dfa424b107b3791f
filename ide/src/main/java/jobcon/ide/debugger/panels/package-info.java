/**
 * The Game, Jobs, Breakpoints, Races and Log panels. They show the debugger's model, and do not refresh while hidden.
 */
@NullMarked
package jobcon.ide.debugger.panels;

import org.jspecify.annotations.NullMarked;
