/**
 * What expressions mean: the symbol that a name stands for, the layout of a struct, and the value of the whole. All of it
 * is worked out on demand, so a name may be used before its definition. Expansion and layout each have an evaluator.
 */
@NullMarked
package jobcon.assembler.eval;

import org.jspecify.annotations.NullMarked;
