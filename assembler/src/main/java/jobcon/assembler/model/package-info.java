/**
 * The intermediate representation that the passes share: symbols, scopes and sections, the source site of each, the
 * address table, and the problems found so far. Expressions in it are not evaluated.
 */
@NullMarked
package jobcon.assembler.model;

import org.jspecify.annotations.NullMarked;
