/** The controls that keys can be bound to, and the default bindings. The desktop player and the web export share them. No Swing. */
@NullMarked
package jobcon.vm.keys;

import org.jspecify.annotations.NullMarked;
