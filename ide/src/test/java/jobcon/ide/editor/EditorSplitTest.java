package jobcon.ide.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JSplitPane;
import javax.swing.JViewport;
import jobcon.ide.editor.text.CodeArea;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.shell.IdeRig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorSplitTest {
    private static final String SOURCE = Typist.GAME + "; filler\n".repeat(200);

    @TempDir
    Path temp;

    private static EditorTabGroup side(IdeRig rig, boolean second) {
        JSplitPane split = rig.part("editor.split", JSplitPane.class);
        return rig.get(() -> (EditorTabGroup) (second ? split.getRightComponent() : split.getLeftComponent()));
    }

    private static CodeArea area(IdeRig rig, boolean second) {
        EditorTabGroup group = side(rig, second);
        return rig.get(() -> ((TextTab) group.front().orElseThrow()).area());
    }

    private static List<String> files(IdeRig rig, boolean second) {
        EditorTabGroup group = side(rig, second);
        return rig.get(() ->
                group.tabs().map(tab -> tab.file().getFileName().toString()).toList());
    }

    private static int topLine(IdeRig rig, CodeArea area) {
        return rig.get(() -> area.positions()
                .placeOf(area.viewToModel2D(area.getVisibleRect().getLocation()))
                .line());
    }

    @Test
    void bothSidesShareOneTextAndTheSplitComesBack() throws IOException {
        Path part = Files.createDirectories(temp.resolve("game")).resolve("part.asm");
        Files.writeString(part, "; part\n");
        try (IdeRig rig = IdeRig.withSource(temp, SOURCE)) {
            Typist user = new Typist(rig);
            user.goTo(2, 1);
            rig.press(MenuCommand.SPLIT_DOWN);
            CodeArea upper = area(rig, false);
            CodeArea lower = area(rig, true);
            user.awaitFocus(lower);
            rig.run(() -> ((JViewport) upper.getParent()).setViewPosition(new Point(0, 100 * upper.getLineHeight())));
            int top = topLine(rig, upper);

            user.type("\n");
            rig.await(
                    "the other side has the edit",
                    () -> upper.getLineCount() == SOURCE.lines().count() + 2);
            assertThat(rig.get(upper::text)).isEqualTo(rig.get(lower::text));
            assertThat(topLine(rig, upper)).isEqualTo(top + 1);

            rig.press(MenuCommand.OTHER_GROUP);
            user.awaitFocus(upper);
            rig.press(MenuCommand.UNDO);
            rig.await("the edit is undone on both sides", () -> lower.getText().equals(SOURCE));

            rig.input(() -> rig.robot().click(lower, new Point(20, lower.getVisibleRect().y + 20)));
            user.awaitFocus(lower);
            rig.run(() -> rig.editors().open(part));
        }
        try (IdeRig rig = IdeRig.open(temp, temp.resolve("game/main.asm"))) {
            Typist user = new Typist(rig);
            assertThat(files(rig, false)).containsExactly("main.asm");
            assertThat(files(rig, true)).containsExactly("main.asm", "part.asm");
            assertThat(rig.get(rig.part("editor.split", JSplitPane.class)::getOrientation))
                    .isEqualTo(JSplitPane.VERTICAL_SPLIT);
            user.awaitFocus(area(rig, false));
            rig.press(MenuCommand.OTHER_GROUP);
            user.awaitFocus(area(rig, true));

            rig.press(MenuCommand.CLOSE_TAB);
            CodeArea upper = area(rig, false);
            user.awaitFocus(area(rig, true));
            user.type(";");
            rig.press(MenuCommand.CLOSE_TAB);
            user.awaitFocus(upper);
            assertThat(user.titles()).containsExactly("main.asm •");
            assertThat(user.text()).hasSize(SOURCE.length() + 1);
            assertThat(rig.get(() -> rig.host().workspace().projectSettings().split()))
                    .isEmpty();
        }
    }
}
