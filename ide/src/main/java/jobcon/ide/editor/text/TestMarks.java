package jobcon.ide.editor.text;

import java.awt.event.MouseEvent;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import javax.swing.Icon;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Icons;

/** The gutter's marks beside {@code .test} lines. Each shows its test's result, and runs or debugs the test. */
public final class TestMarks {
    private final CommandRegistry commands;
    private final CodeArea area;
    private final IntFunction<Optional<Boolean>> passed;
    private Set<Integer> lines = Set.of();

    /** @param passed whether the test at a line passed; empty if it has not run */
    public TestMarks(IdeServices host, CodeArea area, IntFunction<Optional<Boolean>> passed) {
        this.area = area;
        this.passed = passed;
        commands = host.commands();
    }

    public void show(Set<Integer> testLines) {
        lines = testLines;
    }

    boolean isAt(int line) {
        return lines.contains(line);
    }

    Icon iconAt(int line) {
        return passed.apply(line).map(good -> good ? Icons.GOOD : Icons.ERROR).orElse(Icons.RUN_TEST);
    }

    String describe(int line) {
        return passed.apply(line).map(good -> good ? "Passed. " : "Failed. ").orElse("")
                + "Click to run this test, or right-click to debug it.";
    }

    void press(int line, MouseEvent event) {
        area.setCaretPosition(area.positions().offsetOf(line, 1));
        if (SwingUtilities.isRightMouseButton(event) || event.isPopupTrigger()) {
            JPopupMenu menu = new JPopupMenu();
            menu.add(commands.action(MenuCommand.RUN_TEST));
            menu.add(commands.action(MenuCommand.DEBUG_TEST));
            menu.add(commands.action(MenuCommand.RUN_ALL_TESTS));
            menu.show(event.getComponent(), event.getX(), event.getY());
        } else {
            commands.perform(MenuCommand.RUN_TEST);
        }
    }
}
