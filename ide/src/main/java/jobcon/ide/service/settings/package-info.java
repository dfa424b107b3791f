/** The IDE's stored settings and the stored state of each project, in versioned properties files. */
@NullMarked
package jobcon.ide.service.settings;

import org.jspecify.annotations.NullMarked;
