/** The search for inputs: an archive of states, novelty, selection and input generation. */
@NullMarked
package jobcon.ide.service.playtest.search;

import org.jspecify.annotations.NullMarked;
