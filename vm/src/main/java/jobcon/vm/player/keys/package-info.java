/**
 * The keyboard as two pads and a coin switch: which key does what, and what is held when a frame begins. Key events
 * arrive on the event thread and are sampled on the machine's.
 */
@NullMarked
package jobcon.vm.player.keys;

import org.jspecify.annotations.NullMarked;
