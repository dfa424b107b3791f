/** The {@code jobcon} command: one class for each subcommand. It connects the assembler to the machine. */
@NullMarked
package jobcon.cli;

import org.jspecify.annotations.NullMarked;
