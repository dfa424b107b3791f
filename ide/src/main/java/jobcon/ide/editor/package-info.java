/**
 * The tabs of source, their gutter and popups, and the Search panel. The text lives in the workspace's buffers and all
 * knowledge of the language in {@code workspace.language}; this package shows them. It does not know the debugger.
 */
@NullMarked
package jobcon.ide.editor;

import org.jspecify.annotations.NullMarked;
