/** The open project: its workspace, file operations and crash recovery. One thread calls the workspace and its listeners. */
@NullMarked
package jobcon.ide.service.project;

import org.jspecify.annotations.NullMarked;
