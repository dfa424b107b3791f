/**
 * A table of typed values that can be opened, edited and watched: variables, watches, or a job's work area. It reaches
 * the game through {@link jobcon.ide.debugger.fields.Debuggee}, and knows no panel.
 */
@NullMarked
package jobcon.ide.debugger.fields;

import org.jspecify.annotations.NullMarked;
