/** What makes {@code tools/mutate} quick. Only that script puts {@code src/test/mutation}, which turns it on, on the class path. */
package jobcon.mutation;
