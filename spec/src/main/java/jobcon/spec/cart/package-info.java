/** The cartridge model and its binary format. Stateless, with no file access. */
@NullMarked
package jobcon.spec.cart;

import org.jspecify.annotations.NullMarked;
