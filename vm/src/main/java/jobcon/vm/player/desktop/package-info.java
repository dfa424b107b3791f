/** What the player and the IDE need from the desktop: its keys, and on macOS its menu bar, Dock and events. */
@NullMarked
package jobcon.vm.player.desktop;

import org.jspecify.annotations.NullMarked;
