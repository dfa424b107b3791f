/**
 * The game that runs in the IDE, as the event thread sees it. {@link jobcon.ide.debugger.DebugModel} holds the newest
 * view of the machine and carries commands to its thread; the panels in the packages below only read it and post to it.
 */
@NullMarked
package jobcon.ide.debugger;

import org.jspecify.annotations.NullMarked;
