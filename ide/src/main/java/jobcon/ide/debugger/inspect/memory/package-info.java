/** The Memory panel: the 64 KiB in hexadecimal, to read and to edit. */
@NullMarked
package jobcon.ide.debugger.inspect.memory;

import org.jspecify.annotations.NullMarked;
