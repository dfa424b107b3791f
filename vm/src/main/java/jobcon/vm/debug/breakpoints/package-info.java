/** Resolves breakpoints and watchpoints against a program, and tests them as the machine runs. */
@NullMarked
package jobcon.vm.debug.breakpoints;

import org.jspecify.annotations.NullMarked;
