/**
 * What a gamepad's stick and buttons mean to the console. The desktop and the exported page share it, so it uses
 * neither AWT nor SDL.
 */
@NullMarked
package jobcon.vm.pad;

import org.jspecify.annotations.NullMarked;
