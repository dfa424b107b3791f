/** The Playtest panel and its commands. */
@NullMarked
package jobcon.ide.debugger.playtest;

import org.jspecify.annotations.NullMarked;
