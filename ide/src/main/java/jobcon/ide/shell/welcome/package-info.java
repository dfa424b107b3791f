/** The welcome page with its samples, and the tutorial panel. */
@NullMarked
package jobcon.ide.shell.welcome;

import org.jspecify.annotations.NullMarked;
