/**
 * The language service: editor features as functions of a text, a position and the latest build, on the assembler's
 * parser. {@link jobcon.ide.service.language.LanguageService} has the features that need a build; the other public
 * classes need only the text. Nothing here uses Swing or keeps a file open. Offsets count from 0, lines from 1, and
 * lines end in {@code \n}.
 */
@NullMarked
package jobcon.ide.service.language;

import org.jspecify.annotations.NullMarked;
