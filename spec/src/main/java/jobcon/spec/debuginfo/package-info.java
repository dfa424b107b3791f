/** Debug information: a program's names, data layouts and source lines. Stateless, with no file access. */
@NullMarked
package jobcon.spec.debuginfo;

import org.jspecify.annotations.NullMarked;
