/** The debug adapter: translates the Debug Adapter Protocol to and from a {@code DebugSession}. */
@NullMarked
package jobcon.dap;

import org.jspecify.annotations.NullMarked;
