/** The samples and tutorial steps in the jar, and copying them into projects. */
@NullMarked
package jobcon.ide.service.samples;

import org.jspecify.annotations.NullMarked;
