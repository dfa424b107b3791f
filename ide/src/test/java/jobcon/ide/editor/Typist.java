package jobcon.ide.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import jobcon.ide.editor.text.CodeArea;
import jobcon.ide.service.text.TextRange;
import jobcon.ide.shell.IdeRig;

/** Drives the editor of a real window with keys and the mouse. */
record Typist(IdeRig rig) {
    static final String GAME = """
            SPEED = 2

            ; Steps <b>once</b> & yields.
            .proc   step
                    push    d
                    yield
                    pop     d
                    ret
            .end

            .job    walker, sprite
            .var    pace: byte
            @walk:  add     [spr.x], SPEED
                    mov     d, 0
                    call    step
                    jmp     @walk
            .end

            .main
                    spawn   walker
            @frame: wait
                    dispatch
                    jmp     @frame
            .end
            """;

    <T extends Component> T part(String name, Class<T> type) {
        return rig.part(name, type);
    }

    CodeArea area() {
        return part(
                "editor."
                        + rig.get(() -> rig.editors().activeFile().orElseThrow().getFileName()),
                CodeArea.class);
    }

    String text() {
        return rig.get(area()::getText);
    }

    TextRange caret() {
        return rig.get(() -> rig.editors().caret().orElseThrow());
    }

    void goTo(int line, int column) {
        Path file = caret().file();
        rig.run(() -> rig.host().goTo(new TextRange(file, line, column, 0)));
        awaitFocus(area());
    }

    void awaitFocus(Component part) {
        rig.await(part.getName() + " has the focus", part::isFocusOwner);
    }

    /** Types into a component once it has the focus. */
    void fill(String name, String text) {
        awaitFocus(part(name, JTextField.class));
        type(text);
    }

    void type(String text) {
        rig.input(() -> rig.robot().enterText(text));
    }

    void key(int... codes) {
        rig.input(() -> rig.robot().pressAndReleaseKeys(codes));
    }

    void withMenuKey(Runnable work) {
        rig.input(() ->
                rig.robot().pressKeyWhileRunning(SystemInfo.isMacOS ? KeyEvent.VK_META : KeyEvent.VK_CONTROL, work));
    }

    void click(String name) {
        Component part = part(name, Component.class);
        rig.await(name + " is laid out", () -> part.isValid() && part.getWidth() > 0);
        rig.input(() -> rig.robot().click(part));
    }

    void awaitText(String expected) {
        CodeArea area = area();
        try {
            rig.await("the text is as expected", () -> area.getText().equals(expected));
        } finally {
            assertThat(text()).isEqualTo(expected);
        }
        assertThat(rig.get(() -> rig.host().workspace().buffer(area.file()).text()))
                .isEqualTo(expected);
    }

    void awaitPart(String name) {
        part(name, Component.class);
    }

    List<String> titles() {
        JTabbedPane tabs = part("editor.tabs", JTabbedPane.class);
        return rig.get(() -> IntStream.range(0, tabs.getTabCount())
                .mapToObj(tabs::getTitleAt)
                .toList());
    }

    Point pointAt(int line, int column) {
        CodeArea area = area();
        Rectangle bounds = rig.get(() -> area.positions()
                .boundsOf(area.positions().offsetOf(line, column))
                .orElseThrow());
        return new Point(bounds.x + 2, bounds.y + bounds.height / 2);
    }

    /** Waits until the tool tip at a point contains a text, and returns the whole tip. */
    String awaitTip(JComponent part, Point at, String holding) {
        Callable<String> tip = () -> String.valueOf(
                part.getToolTipText(new MouseEvent(part, MouseEvent.MOUSE_MOVED, 0, 0, at.x, at.y, 0, false)));
        rig.await("the tip says " + holding, () -> tip.call().contains(holding));
        return rig.get(tip);
    }
}
