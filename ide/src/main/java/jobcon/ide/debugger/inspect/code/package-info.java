/** The Disassembly panel. Its listing is made off the event thread. */
@NullMarked
package jobcon.ide.debugger.inspect.code;

import org.jspecify.annotations.NullMarked;
