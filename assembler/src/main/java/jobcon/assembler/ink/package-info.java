/**
 * Keeps art from changing the colours of text. The font is drawn in colour 1, so each of the sixteen palettes is also
 * an ink. This package finds the inks that a laid-out program uses, and moves art out of their way.
 */
@NullMarked
package jobcon.assembler.ink;

import org.jspecify.annotations.NullMarked;
