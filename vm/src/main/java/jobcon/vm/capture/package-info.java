/**
 * A run's pictures and sound as GIF and WAV files, written as they come and on threads of their own, and the folder of
 * screenshots. No Swing.
 */
@NullMarked
package jobcon.vm.capture;

import org.jspecify.annotations.NullMarked;
