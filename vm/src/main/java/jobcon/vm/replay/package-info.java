/** What a run takes from files and leaves in them: input, saved data and pictures. No Swing, no threads. */
@NullMarked
package jobcon.vm.replay;

import org.jspecify.annotations.NullMarked;
