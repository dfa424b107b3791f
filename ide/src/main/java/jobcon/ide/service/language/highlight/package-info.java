/** Classifies the tokens of assembly and MML lines, for syntax highlighting and the other editor features. */
@NullMarked
package jobcon.ide.service.language.highlight;

import org.jspecify.annotations.NullMarked;
