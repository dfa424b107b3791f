/**
 * Video rendering and audio mixing, computed from a machine's memory. Nothing here changes the machine, so a
 * replay may skip both. This package uses no AWT, threads, files or floating point, and allocates nothing per frame.
 */
@NullMarked
package jobcon.vm.av;

import org.jspecify.annotations.NullMarked;
