/** A run's input: recording it, and reading and writing input files. No Swing, no threads. */
@NullMarked
package jobcon.vm.replay;

import org.jspecify.annotations.NullMarked;
