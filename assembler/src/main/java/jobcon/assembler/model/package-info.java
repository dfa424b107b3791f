/**
 * A program between expansion and layout: its symbols, scopes and sections, the place that each part came from, and the
 * problems found so far. Expressions are still unevaluated. Layout fills in the addresses.
 */
@NullMarked
package jobcon.assembler.model;

import org.jspecify.annotations.NullMarked;
