/**
 * What the editor knows of the language, as functions of a text, a position and the latest build. {@link
 * jobcon.ide.workspace.language.Language} answers what needs a build; the other public classes need only the text.
 * Nothing here uses Swing or keeps a file open. Offsets count from 0, lines from 1, and lines end in {@code \n}.
 */
@NullMarked
package jobcon.ide.service.language;

import org.jspecify.annotations.NullMarked;
