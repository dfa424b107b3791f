/** Cancellable background builds of the open project, from its unsaved text. */
@NullMarked
package jobcon.ide.service.build;

import org.jspecify.annotations.NullMarked;
