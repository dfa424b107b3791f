/** A tree table of typed values that can be edited and watched, and the context that the debugger's panels share. */
@NullMarked
package jobcon.ide.debugger.fields;

import org.jspecify.annotations.NullMarked;
