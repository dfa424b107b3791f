/** The build step that prepares {@code jobcon.jar} for a fast start. It is not part of the jar. */
@NullMarked
package jobcon.packaging;

import org.jspecify.annotations.NullMarked;
