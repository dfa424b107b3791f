/**
 * The sprite and tile editor. {@link Drawing} holds its state and {@link ToolController} applies its tools, both
 * without Swing. {@link Rules} validates each change with the assembler before the change reaches the buffer.
 */
@NullMarked
package jobcon.ide.art.pixel;

import org.jspecify.annotations.NullMarked;
