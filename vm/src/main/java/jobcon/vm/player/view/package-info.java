/**
 * Swing components for any window that plays a game: the screen, the keys and the DIP switches. They never touch the
 * machine. Colours come from the look and feel, and sizes are scaled.
 */
@NullMarked
package jobcon.vm.player.view;

import org.jspecify.annotations.NullMarked;
