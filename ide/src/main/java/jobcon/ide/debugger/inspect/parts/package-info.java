/** What the inspecting panels share: their frame, their empty state, and the names of addresses. */
@NullMarked
package jobcon.ide.debugger.inspect.parts;

import org.jspecify.annotations.NullMarked;
