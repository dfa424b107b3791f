/**
 * The debugger's panels that look inside the machine, each in a package of its own: variables, memory, video and
 * disassembly. They read immutable views, work only while they show, and change the game only through the model.
 */
@NullMarked
package jobcon.ide.debugger.inspect;

import org.jspecify.annotations.NullMarked;
