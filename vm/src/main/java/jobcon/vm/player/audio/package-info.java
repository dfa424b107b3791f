/**
 * Sound output. Samples go from the machine's thread to the device on background threads, so a slow, missing or
 * unplugged device never blocks the game. It uses no Swing.
 */
@NullMarked
package jobcon.vm.player.audio;

import org.jspecify.annotations.NullMarked;
