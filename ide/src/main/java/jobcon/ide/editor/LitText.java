package jobcon.ide.editor;

import java.util.List;
import jobcon.ide.kit.SoundTools;

/** Adapts a text area to {@link SoundTools.Text}. */
record LitText(CodeArea area, Backdrop backdrop) implements SoundTools.Text {
    @Override
    public int caret() {
        return area.getCaretPosition();
    }

    @Override
    public void onCaret(Runnable listener) {
        area.addCaretListener(event -> listener.run());
    }

    @Override
    public void select(int start, int end) {
        area.reveal(end, start);
    }

    @Override
    public void focus() {
        area.requestFocusInWindow();
    }

    @Override
    public void light(List<SoundTools.Light> lights) {
        backdrop.showLights(lights);
    }
}
