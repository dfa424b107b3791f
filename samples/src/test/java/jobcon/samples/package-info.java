/**
 * Tests that need both the assembler and the machine: the samples, the manual's examples and the conformance
 * cartridges. They use only the public API of each.
 */
@NullMarked
package jobcon.samples;

import org.jspecify.annotations.NullMarked;
