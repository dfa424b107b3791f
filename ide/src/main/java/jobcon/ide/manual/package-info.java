/** Markdown pages as Swing shows them, with their code coloured, and the panel for the manual. The tutorial uses them too. */
@NullMarked
package jobcon.ide.manual;

import org.jspecify.annotations.NullMarked;
