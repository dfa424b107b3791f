/** Forward execution control: the probe that stops a machine, and the end conditions of steps. */
@NullMarked
package jobcon.vm.debug.stepping;

import org.jspecify.annotations.NullMarked;
