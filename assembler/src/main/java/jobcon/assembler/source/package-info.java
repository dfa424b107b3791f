/** Source files, locations in them, and diagnostics. Every pass uses this package, and it depends on no pass. */
@NullMarked
package jobcon.assembler.source;

import org.jspecify.annotations.NullMarked;
