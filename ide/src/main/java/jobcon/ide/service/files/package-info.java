/** The user's files and folders: game paths, typed paths, moves, change detection and the trash. */
@NullMarked
package jobcon.ide.service.files;

import org.jspecify.annotations.NullMarked;
