/** The tests of samples/druaga, and the bot that plays it. */
@NullMarked
package jobcon.druaga;

import org.jspecify.annotations.NullMarked;
