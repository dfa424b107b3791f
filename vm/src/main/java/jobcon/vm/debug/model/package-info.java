/** The immutable values that pass between the debugger and its clients: breakpoints, stops and snapshots. */
@NullMarked
package jobcon.vm.debug.model;

import org.jspecify.annotations.NullMarked;
