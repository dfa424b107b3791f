/** Reverse execution: steps back and continues backwards by replaying the recorded run. */
@NullMarked
package jobcon.vm.debug.reverse;

import org.jspecify.annotations.NullMarked;
