/** "Who Wrote This?" and "Who Spawned This?": the commands, the background search, and the results panel. */
@NullMarked
package jobcon.ide.debugger.who;

import org.jspecify.annotations.NullMarked;
