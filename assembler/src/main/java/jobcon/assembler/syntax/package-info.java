/**
 * The error-tolerant parser and the table of directives, shared by the assembler and the editor. Each line is parsed on
 * its own into nodes that hold only columns, so the result can be cached by the text of the line. Nothing here resolves
 * names.
 */
@NullMarked
package jobcon.assembler.syntax;

import org.jspecify.annotations.NullMarked;
