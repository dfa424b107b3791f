/**
 * Translates hot cartridge code to JVM bytecode. {@link jobcon.vm.jit.RegionTable} counts the entries to each block,
 * {@link jobcon.vm.jit.RegionPlanner} chooses the code to translate, and {@link jobcon.vm.jit.RegionCompiler} makes a
 * class of it. Nothing here changes a machine's state, cycles or faults: only its speed.
 */
@NullMarked
package jobcon.vm.jit;

import org.jspecify.annotations.NullMarked;
