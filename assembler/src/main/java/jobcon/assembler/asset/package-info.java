/**
 * The asset importers, in subpackages, and the types that they share. Importers work on the bytes that they are given:
 * they use no files, no AWT and no part of the source language.
 */
@NullMarked
package jobcon.assembler.asset;

import org.jspecify.annotations.NullMarked;
