/**
 * Text to tree. A line is parsed on its own, into nodes that know only their columns, so the result can be kept for as
 * long as the line's text is the same. Nothing here knows what a name means.
 */
@NullMarked
package jobcon.assembler.syntax;

import org.jspecify.annotations.NullMarked;
