/**
 * Carries samples from the machine's thread to the sound device, on threads of its own, so that a slow, missing or
 * vanished device never holds up play. No Swing.
 */
@NullMarked
package jobcon.vm.player.audio;

import org.jspecify.annotations.NullMarked;
