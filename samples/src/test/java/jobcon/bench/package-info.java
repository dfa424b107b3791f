/** Benchmarks of the machine. The {@code bench} script runs them, from the samples module's folder; tests do not. */
@NullMarked
package jobcon.bench;

import org.jspecify.annotations.NullMarked;
