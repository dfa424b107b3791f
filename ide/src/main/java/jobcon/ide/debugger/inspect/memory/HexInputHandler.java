package jobcon.ide.debugger.inspect.memory;

import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.function.IntUnaryOperator;
import javax.swing.SwingUtilities;
import jobcon.ide.kit.widget.Listeners;
import jobcon.ide.kit.widget.Widgets;
import jobcon.spec.machine.MemoryMap;

/** The mouse and keyboard handling of a hex view. */
record HexInputHandler(HexView view, HexCaret caret) {

    static void install(HexView view, HexCaret caret) {
        HexInputHandler input = new HexInputHandler(view, caret);
        Listeners.onPress(view, input::press);
        Listeners.onDrag(view, input::drag);
        input.bindMoves();
        Widgets.onKey(view, "ESCAPE", () -> caret.moveTo(caret.address(), false));
        view.addKeyListener(new KeyAdapter() {
            @Override
            public void keyTyped(KeyEvent event) {
                boolean shortcut = event.isMetaDown() || event.isControlDown() != event.isAltDown();
                if (!shortcut) {
                    caret.setInText(caret.inText() && view.grid().hasText());
                    caret.type(event.getKeyChar());
                }
            }
        });
        Listeners.onFocusGained(view, view::repaint);
        Listeners.onFocusLost(view, view::repaint);
    }

    private void press(MouseEvent event) {
        if (SwingUtilities.isLeftMouseButton(event)) {
            view.requestFocusInWindow();
            caret.setInText(view.grid().inText(event.getX()));
            caret.moveTo(view.grid().addressAt(event.getX(), event.getY()), event.isShiftDown());
        }
    }

    private void drag(MouseEvent event) {
        if (SwingUtilities.isLeftMouseButton(event)) {
            caret.moveTo(view.grid().addressAt(event.getX(), event.getY()), true);
        }
    }

    private void bindMoves() {
        bind("LEFT", at -> at - 1);
        bind("RIGHT", at -> at + 1);
        bind("UP", at -> rowsOn(at, -1));
        bind("DOWN", at -> rowsOn(at, 1));
        bind("PAGE_UP", at -> rowsOn(at, -rowsInSight()));
        bind("PAGE_DOWN", at -> rowsOn(at, rowsInSight()));
        bind("HOME", at -> at - at % view.grid().perRow());
        bind("END", at -> at | view.grid().perRow() - 1);
        bind("menu HOME", at -> 0);
        bind("menu END", at -> MemoryMap.SIZE - 1);
    }

    private void bind(String key, IntUnaryOperator move) {
        Widgets.onKey(view, key, () -> caret.moveTo(move.applyAsInt(caret.address()), false));
        Widgets.onKey(view, "shift " + key, () -> caret.moveTo(move.applyAsInt(caret.address()), true));
    }

    /** Moves by rows, keeping the column at either end of memory. */
    private int rowsOn(int address, int rows) {
        HexViewGeometry grid = view.grid();
        return grid.rowAt(grid.top(address) + rows * grid.lineHeight()) + address % grid.perRow();
    }

    private int rowsInSight() {
        return Math.max(1, view.getVisibleRect().height / view.grid().lineHeight());
    }
}
