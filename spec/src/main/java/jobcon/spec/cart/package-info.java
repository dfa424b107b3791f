/**
 * A cartridge, and its container format as bytes. No files, no state.
 */
@NullMarked
package jobcon.spec.cart;

import org.jspecify.annotations.NullMarked;
