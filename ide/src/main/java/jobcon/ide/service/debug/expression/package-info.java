/** Watches and breakpoint conditions: the assembler's expressions, evaluated against a running machine. */
@NullMarked
package jobcon.ide.service.debug.expression;

import org.jspecify.annotations.NullMarked;
