/**
 * What a build finds out about a program, for the listing and the editor: its names, and what the proofs know of each
 * line and block. These are values, and use no pass.
 */
@NullMarked
package jobcon.assembler.facts;

import org.jspecify.annotations.NullMarked;
