/**
 * The debugger's engine: breakpoints, watchpoints, steps, expressions, and views of a machine. One thread owns a {@link
 * jobcon.vm.debug.Debugger}; everything else that is public here cannot change, and may go to any thread. No Swing.
 */
@NullMarked
package jobcon.vm.debug;

import org.jspecify.annotations.NullMarked;
