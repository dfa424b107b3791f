/**
 * Who wrote these bytes, and who spawned or killed that job. Nothing is noted as a game is played: an {@link
 * jobcon.vm.history.writes.Inquiry} replays its past, and watches. It has no threads of its own.
 */
@NullMarked
package jobcon.vm.history.writes;

import org.jspecify.annotations.NullMarked;
