/**
 * Walks the parsed files: runs includes, macros, repeats and conditions, defines names, and collects instructions and
 * data into the sections of a {@link jobcon.assembler.model.Unit}. Only this package reads files.
 *
 * <p>To add a directive, write a method that takes a {@code Call}, and add it to the table in {@code Expander}.
 */
@NullMarked
package jobcon.assembler.expand;

import org.jspecify.annotations.NullMarked;
