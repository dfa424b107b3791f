/** Starts Jobcon in a JVM with the right options and a class-data archive, however its jar was started. */
@NullMarked
package jobcon.cli.launch;

import org.jspecify.annotations.NullMarked;
