/** The {@code work-area} proof, and the {@code bounds}, {@code address}, {@code job-pointer} and {@code bad-kind} checks. */
@NullMarked
package jobcon.assembler.prove.addresses;

import org.jspecify.annotations.NullMarked;
