/**
 * The services that the command line and the IDE share, one package each. No service uses Swing, and a client only
 * translates and displays.
 */
@NullMarked
package jobcon.ide.service;

import org.jspecify.annotations.NullMarked;
