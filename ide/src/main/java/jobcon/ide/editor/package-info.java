/**
 * The editor's tabs, gutter and popups, and the Search panel. This package is only a view: the text is in the
 * workspace's buffers, and language features come from {@code service.language}. It does not depend on the debugger.
 */
@NullMarked
package jobcon.ide.editor;

import org.jspecify.annotations.NullMarked;
