/** The expansion pass: processes includes, macros, repeats and conditions, defines names, and collects instructions and data into the sections of a {@link jobcon.assembler.model.ProgramBuilder}. Only this package reads files.
 *
 * <p>To add a directive, add a row to {@link jobcon.assembler.syntax.Directive}, and name its method in
 * {@link jobcon.assembler.expand.Expander}. */
@NullMarked
package jobcon.assembler.expand;

import org.jspecify.annotations.NullMarked;
