/**
 * Exports a game as one web page, which {@link jobcon.vm.web.WebPage} writes. TeaVM compiles the other classes here,
 * with the core, frame driver, renderer and mixer, into the page's {@code core.js}; the scripts among this package's
 * resources connect that to
 * the browser.
 */
@NullMarked
package jobcon.vm.web;

import org.jspecify.annotations.NullMarked;
