/**
 * The machine: CPU, job controller, I/O, clocks, faults and snapshots. {@link jobcon.vm.core.Machine} is the entry point.
 *
 * <p>The machine is a pure function of the cartridge, the saved data and each frame's input. It has no AWT, threads, files,
 * clock, floating point or static state, and allocates nothing per frame. It makes no pictures and no samples. A
 * {@link jobcon.vm.core.Translator} from outside this package may make it faster.
 */
@NullMarked
package jobcon.vm.core;

import org.jspecify.annotations.NullMarked;
