/**
 * Gamepad input through SDL: assignment to players, button bindings, and the state at the start of a frame. Gamepads
 * are polled on their own thread and sampled on the machine's thread. Only the classes named {@code Sdl...} call SDL.
 */
@NullMarked
package jobcon.vm.player.pads;

import org.jspecify.annotations.NullMarked;
