/** Benchmarks. {@code tools/bench} runs them, from the samples module's folder; tests do not. */
@NullMarked
package jobcon.bench;

import org.jspecify.annotations.NullMarked;
