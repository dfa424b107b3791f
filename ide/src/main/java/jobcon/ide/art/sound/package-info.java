/**
 * The sound tools below the text of an MML file. {@link CompiledMmlFile} compiles the text, {@link SoundRenderer} plays a sound
 * on a private machine, and {@link SoundPanel} is the UI. Every change is an edit of the text.
 */
@NullMarked
package jobcon.ide.art.sound;

import org.jspecify.annotations.NullMarked;
