/**
 * The sound tools below the text of an MML file. {@link Songbook} compiles the text, {@link Performance} plays a sound
 * on a private machine, and {@link SoundPanel} is the UI. Every change is an edit of the text.
 */
@NullMarked
package jobcon.ide.art.sound;

import org.jspecify.annotations.NullMarked;
