/** Detects bugs during a playtest, and gives each a short input that reproduces it. */
@NullMarked
package jobcon.ide.service.playtest.findings;

import org.jspecify.annotations.NullMarked;
