package jobcon.ide.shell;

import java.util.HashMap;
import java.util.Map;
import javax.swing.Box;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JToolBar;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Commands;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.Theme;
import jobcon.ide.kit.Widgets;

/** The IDE's tool bar. */
final class ToolBar extends JToolBar {
    /** Below this width, the buttons show only icons. */
    private static final int ROOM_FOR_LABELS = 880;

    private final Commands commands;
    private final Map<JButton, String> labels = new HashMap<>();

    ToolBar(Commands commands) {
        this.commands = commands;
        button(Icons.HOME, Command.WELCOME);
        button(Icons.FOLDER, Command.OPEN);
        button(Icons.SAVE, Command.SAVE_ALL);
        addSeparator();
        button(Icons.RUN, Command.RUN, "Run");
        button(Icons.PAUSE, Command.PAUSE);
        button(Icons.STOP, Command.STOP);
        button(Icons.RESTART, Command.RESTART);
        addSeparator();
        button(Icons.STEP_OVER, Command.STEP_OVER);
        button(Icons.STEP_INTO, Command.STEP_INTO);
        button(Icons.STEP_OUT, Command.STEP_OUT);
        button(Icons.RUN_TO_CURSOR, Command.RUN_TO_CURSOR);
        addSeparator();
        button(Icons.NEXT_TURN, Command.NEXT_TURN, "Next turn");
        button(Icons.NEXT_FRAME, Command.NEXT_FRAME, "Next frame");
        addSeparator();
        button(Icons.CONTINUE_BACKWARDS, Command.CONTINUE_BACKWARDS);
        button(Icons.BACK_LINE, Command.BACK_LINE);
        button(Icons.BACK_INSTRUCTION, Command.BACK_INSTRUCTION);
        button(Icons.BACK_TURN, Command.BACK_TURN);
        button(Icons.BACK_FRAME, Command.BACK_FRAME);
        button(Icons.PRESENT, Command.GO_TO_PRESENT);
        add(Box.createHorizontalGlue());
        button(Icons.SEARCH, Command.ALL_COMMANDS, "Commands");
        button(Icons.BOOK, Command.MANUAL, "Manual");
    }

    @Override
    public void doLayout() {
        labels.forEach((button, label) -> {
            String text = getWidth() >= Theme.scale(ROOM_FOR_LABELS) ? label : "";
            if (!text.equals(button.getText())) {
                button.setText(text);
            }
        });
        super.doLayout();
    }

    private void button(Icon icon, Command command, String label) {
        labels.put(button(icon, command), label);
    }

    private JButton button(Icon icon, Command command) {
        JButton button = Widgets.toolButton(icon, commands, command);
        button.setName("tool." + command.name());
        add(button);
        return button;
    }
}
