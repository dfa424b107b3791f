package jobcon.ide.art.canvas;

import jobcon.ide.kit.theme.Icons;

/** A drawing tool. Each has the same shortcut key in every editor. */
public enum DrawingTool {
    PENCIL(Icons.EDIT, "Pencil", "B"),
    ERASER(Icons.ERASER, "Eraser", "E"),
    LINE(Icons.LINE, "Line", "L"),
    BOX(Icons.BOX, "Box", "U"),
    OVAL(Icons.OVAL, "Oval", "O"),
    FILL(Icons.FILL, "Fill", "G"),
    PICKER(Icons.PICKER, "Picker", "I"),
    SELECT(Icons.SELECT, "Select", "M");

    final Icons icon;
    final String label;
    final String key;

    DrawingTool(Icons icon, String label, String key) {
        this.icon = icon;
        this.label = label;
        this.key = key;
    }
}
