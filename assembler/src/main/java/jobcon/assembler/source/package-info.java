/**
 * Where a build's files come from, places in them, and what a build has to say about a place. Every pass uses these,
 * and they use no pass.
 */
@NullMarked
package jobcon.assembler.source;

import org.jspecify.annotations.NullMarked;
