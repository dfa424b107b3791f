/** Positions and edits in text, and the mapping of lines from one version of a text to another. */
@NullMarked
package jobcon.ide.service.text;

import org.jspecify.annotations.NullMarked;
