/**
 * The sprite and tile editor. {@code Drawing} holds its state and {@code ToolController} works its tools, both without Swing.
 * {@code Rules} asks the assembler about each change before the buffer gets it.
 */
@NullMarked
package jobcon.ide.art.pixel;

import org.jspecify.annotations.NullMarked;
