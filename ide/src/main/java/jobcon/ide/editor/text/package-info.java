/** The text area for one file, with its syntax highlighting, gutter, folds, underlines and tool tips. It knows nothing of tabs. */
@NullMarked
package jobcon.ide.editor.text;

import org.jspecify.annotations.NullMarked;
