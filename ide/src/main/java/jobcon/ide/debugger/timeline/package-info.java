/** The Timeline panel and the editor's shading of lines never run. The profiler runs on a background thread. */
@NullMarked
package jobcon.ide.debugger.timeline;

import org.jspecify.annotations.NullMarked;
