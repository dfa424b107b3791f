/**
 * A game as one web page. {@link jobcon.vm.web.WebPage} writes it. TeaVM compiles the other classes here, with the
 * core, renderer and mixer, into the page's {@code core.js}; the scripts among this package's resources join that to
 * the browser.
 */
@NullMarked
package jobcon.vm.web;

import org.jspecify.annotations.NullMarked;
