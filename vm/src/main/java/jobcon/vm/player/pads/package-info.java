/**
 * Gamepads, through SDL: which is whose, what its buttons do, and what is held when a frame begins. They are read on a
 * thread of their own and sampled on the machine's. Only the classes named {@code Sdl...} touch SDL.
 */
@NullMarked
package jobcon.vm.player.pads;

import org.jspecify.annotations.NullMarked;
