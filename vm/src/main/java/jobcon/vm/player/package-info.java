/**
 * The player: a window that plays a cartridge. Its entry point is {@link jobcon.vm.player.Player}. The IDE shares
 * {@link jobcon.vm.player.Peripherals} and the subpackages, which do not depend on this package.
 */
@NullMarked
package jobcon.vm.player;

import org.jspecify.annotations.NullMarked;
