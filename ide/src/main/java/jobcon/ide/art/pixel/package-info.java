/**
 * The sprite and tile editor. {@link PixelEditorModel} holds its state and {@link PixelToolController} applies its tools, both
 * without Swing. {@link SheetEditValidator} validates each change with the assembler before the change reaches the buffer.
 */
@NullMarked
package jobcon.ide.art.pixel;

import org.jspecify.annotations.NullMarked;
