/** Background threads and listener lists, which hand their results back to the workspace's thread. */
@NullMarked
package jobcon.ide.service.concurrent;

import org.jspecify.annotations.NullMarked;
