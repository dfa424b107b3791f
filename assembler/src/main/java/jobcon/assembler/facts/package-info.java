/**
 * Immutable results of a build, for the listing and the editor: the symbol index, and the static analysis of each line
 * and block. This package depends on no pass.
 */
@NullMarked
package jobcon.assembler.facts;

import org.jspecify.annotations.NullMarked;
