/**
 * The tools under the text of an MML file. {@code Songbook} reads the text, {@code Performance} plays one of its sounds
 * on a machine of its own, and {@code SoundPanel} shows both. Every change is an edit of the text.
 */
@NullMarked
package jobcon.ide.art.sound;

import org.jspecify.annotations.NullMarked;
