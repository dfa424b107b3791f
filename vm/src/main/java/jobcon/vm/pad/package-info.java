/**
 * The mapping from a gamepad's stick and buttons to the console's inputs. The desktop player and the exported web page
 * share it, so it uses neither AWT nor SDL.
 */
@NullMarked
package jobcon.vm.pad;

import org.jspecify.annotations.NullMarked;
