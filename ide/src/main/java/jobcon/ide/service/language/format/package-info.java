/** Formats assembly source: whole files, and each line as it is typed. */
@NullMarked
package jobcon.ide.service.language.format;

import org.jspecify.annotations.NullMarked;
