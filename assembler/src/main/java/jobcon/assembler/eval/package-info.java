/**
 * Name resolution, types and constant evaluation. Everything is computed on demand and cached, so a name may be used
 * before its definition. Expansion has its own evaluator, because a later definition can still shadow a name. Layout
 * and all later passes share a second one.
 */
@NullMarked
package jobcon.assembler.eval;

import org.jspecify.annotations.NullMarked;
