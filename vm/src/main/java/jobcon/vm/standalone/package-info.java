/** The entry point of an exported jar or application: the player, with one game built in. */
@NullMarked
package jobcon.vm.standalone;

import org.jspecify.annotations.NullMarked;
