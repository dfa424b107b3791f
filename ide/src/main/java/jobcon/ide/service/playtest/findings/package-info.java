/** Detects bugs while a game is played, and turns each into a short input that reproduces it. Also reports coverage. */
@NullMarked
package jobcon.ide.service.playtest.findings;

import org.jspecify.annotations.NullMarked;
