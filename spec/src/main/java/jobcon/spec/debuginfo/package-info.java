/**
 * What a cartridge remembers of its source: names, layouts and lines. No files, no state.
 */
@NullMarked
package jobcon.spec.debuginfo;

import org.jspecify.annotations.NullMarked;
