/** Desktop integration for the player and the IDE: shortcut conventions, and the macOS menu bar, Dock and events. */
@NullMarked
package jobcon.vm.player.desktop;

import org.jspecify.annotations.NullMarked;
