/** Plays a game automatically, and reports its bugs and coverage. */
@NullMarked
package jobcon.ide.service.playtest;

import org.jspecify.annotations.NullMarked;
