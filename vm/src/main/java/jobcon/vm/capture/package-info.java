/**
 * Screenshots, and GIF and WAV captures, which are streamed to disk on background threads. No Swing.
 */
@NullMarked
package jobcon.vm.capture;

import org.jspecify.annotations.NullMarked;
