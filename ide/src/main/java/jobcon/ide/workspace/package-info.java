/**
 * The open project without its window: buffers, builds, breakpoints and settings, and keeping the user's text safe.
 * One thread uses it and hears its listeners; builds and watching the disk happen on others. It knows no Swing.
 */
@NullMarked
package jobcon.ide.workspace;

import org.jspecify.annotations.NullMarked;
