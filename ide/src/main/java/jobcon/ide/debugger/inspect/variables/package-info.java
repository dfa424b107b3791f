/** The Variables panel: registers, watches, and variables by name and type. */
@NullMarked
package jobcon.ide.debugger.inspect.variables;

import org.jspecify.annotations.NullMarked;
