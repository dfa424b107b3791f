/** The Timeline panel and the editor's lines never run, over {@code vm.history.timeline} on a thread of their own. */
@NullMarked
package jobcon.ide.debugger.timeline;

import org.jspecify.annotations.NullMarked;
