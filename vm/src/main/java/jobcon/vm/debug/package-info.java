/**
 * The debugger's engine. One thread owns a {@link jobcon.vm.debug.Debugger}; the values that go in and out are
 * immutable and may be passed to any thread. No Swing.
 */
@NullMarked
package jobcon.vm.debug;

import org.jspecify.annotations.NullMarked;
