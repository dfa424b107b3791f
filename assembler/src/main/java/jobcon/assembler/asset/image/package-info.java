/** Decodes PNG files. */
@NullMarked
package jobcon.assembler.asset.image;

import org.jspecify.annotations.NullMarked;
