/** Writes a game as a program: a jar, or an application with its own Java runtime. It uses no Swing. */
@NullMarked
package jobcon.ide.service.export;

import org.jspecify.annotations.NullMarked;
