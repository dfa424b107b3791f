package jobcon.ide.debugger;

import java.awt.Component;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JTable;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.debug.DebugModel;
import jobcon.ide.service.text.TextRange;
import jobcon.ide.shell.IdeRig;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.StopEvent;

/** What the tests of running and debugging do and look at in the real window. */
record Desk(IdeRig rig) implements AutoCloseable {
    static Desk withSource(Path temp, String source) {
        return new Desk(IdeRig.withSource(temp, source));
    }

    DebugSnapshot view() {
        return rig.get(() -> rig.debugModel().view().orElseThrow());
    }

    TextBuffer buffer() {
        return rig.get(() -> rig.host()
                .workspace()
                .buffer(rig.host().workspace().project().orElseThrow().main()));
    }

    /** The first line that now holds the text. */
    int lineOf(String text) {
        List<String> lines = rig.get(buffer()::text).lines().toList();
        return 1
                + IntStream.range(0, lines.size())
                        .filter(line -> lines.get(line).contains(text))
                        .findFirst()
                        .orElseThrow();
    }

    int caretLine() {
        return rig.get(() -> rig.host().caret().orElseThrow().line());
    }

    void goTo(String text) {
        TextRange place = TextRange.of(buffer().path(), lineOf(text));
        rig.run(() -> rig.host().goTo(place));
        rig.await(
                "the source has the focus",
                rig.part("editor." + place.file().getFileName(), Component.class)::isFocusOwner);
    }

    void toggleBreakpoint(String text) {
        goTo(text);
        rig.press(MenuCommand.TOGGLE_BREAKPOINT);
    }

    void replace(String old, String text) {
        TextBuffer buffer = buffer();
        rig.run(() -> buffer.replace(buffer.text().indexOf(old), old.length(), text));
    }

    void play() {
        rig.press(MenuCommand.RUN);
        Component screen = find("screen", Component.class);
        rig.await(
                "the game plays and has the keyboard",
                () -> screen.isFocusOwner()
                        && rig.debugModel()
                                .view()
                                .filter(view -> view.running() && view.frame() > 2)
                                .isPresent());
    }

    StopEvent pressUntilStop(MenuCommand command) {
        return untilStop(() -> rig.press(command));
    }

    StopEvent untilStop(Runnable action) {
        Optional<StopEvent> before = rig.get(rig.debugModel()::stop);
        action.run();
        rig.await(
                "the game stops",
                () -> rig.debugModel()
                        .stop()
                        .filter(stop -> !DebugModel.isSame(before, stop))
                        .isPresent());
        return rig.get(rig.debugModel()::stop).orElseThrow();
    }

    boolean isEnabled(MenuCommand command) {
        return rig.get(() -> rig.host().commands().action(command).isEnabled());
    }

    /** Each row's cells, joined by bars. */
    List<String> rows(String name) {
        JTable table = find(name, JTable.class);
        return rig.get(() -> IntStream.range(0, table.getRowCount())
                .mapToObj(row -> String.join(
                        "|",
                        IntStream.range(0, table.getColumnCount())
                                .mapToObj(column -> String.valueOf(table.getValueAt(row, column)))
                                .toList()))
                .toList());
    }

    <T extends Component> T find(String name, Class<T> type) {
        return rig.robot().finder().findByName(name, type, false);
    }

    @Override
    public void close() {
        rig.close();
    }
}
