/** The open files in memory: their text, undo history and encoding, and saving and searching them. */
@NullMarked
package jobcon.ide.service.buffer;

import org.jspecify.annotations.NullMarked;
