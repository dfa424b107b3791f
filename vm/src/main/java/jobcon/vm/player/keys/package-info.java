/**
 * Keyboard input: key bindings, their settings file, and the state of the pads and coin switch at the start of a frame.
 * Key events arrive on the event thread and are sampled on the machine's thread.
 */
@NullMarked
package jobcon.vm.player.keys;

import org.jspecify.annotations.NullMarked;
