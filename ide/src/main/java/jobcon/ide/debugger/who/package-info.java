/** "Who Wrote This?" and its kin: the command, the search on a thread of its own, and the panel of answers. */
@NullMarked
package jobcon.ide.debugger.who;

import org.jspecify.annotations.NullMarked;
