/** Small helpers that every module uses: plurals, hexadecimal and daemon threads. */
@NullMarked
package jobcon.spec.support;

import org.jspecify.annotations.NullMarked;
