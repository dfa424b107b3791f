package jobcon.ide.debugger.panels;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.Widgets;
import jobcon.vm.core.FaultReport;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.StopEvent;

/** A banner that shows why the game stopped and, for a fault or a watchdog reset, the call chain. */
@SuppressWarnings("serial")
final class StopBanner extends JPanel {
    private static final int CHAIN_HEIGHT = 66;

    private final JLabel icon = new JLabel();
    private final JTextArea message = Widgets.paragraph("stopMessage");
    private final CallChainTable chain;

    StopBanner(DebugPanelContext debuggee) {
        super(new BorderLayout());
        chain = new CallChainTable("faultChain", debuggee);
        icon.setVerticalAlignment(SwingConstants.TOP);
        icon.setBorder(Widgets.padding(6, 8, 0, 0));
        message.setBorder(Widgets.padding(5, 6, 5, 8));
        add(icon, BorderLayout.WEST);
        add(message, BorderLayout.CENTER);
        add(chain.pane(() -> Theme.scale(CHAIN_HEIGHT)), BorderLayout.SOUTH);
        setVisible(false);
    }

    void show(Optional<DebugSnapshot> view) {
        Optional<StopEvent> stop = view.flatMap(DebugSnapshot::stop);
        setVisible(stop.isPresent());
        stop.ifPresent(
                shown -> describe(shown, view.get().now().isBefore(view.get().end())));
    }

    private void describe(StopEvent stop, boolean inPast) {
        ThemeColor hue = stop.report().isPresent() ? ThemeColor.ERROR : inPast ? ThemeColor.ORANGE : ThemeColor.YELLOW;
        putClientProperty(
                FlatClientProperties.STYLE,
                "background: mix($Hue." + hue.name().toLowerCase(Locale.ROOT) + ", $Hue.paper, 14%)");
        icon.setIcon(
                switch (stop.reason()) {
                    case FAULT, WATCHDOG -> Icons.ERROR;
                    case FINDING -> Icons.WARNING;
                    case BREAKPOINT, BRK -> Icons.BREAKPOINT;
                    case WATCHPOINT -> Icons.WATCH;
                    case FINISHED, PAUSE, STEP, JOB_ENDED -> Icons.EXECUTION;
                });
        // One line while scrubbing, so that the picture stays where it is.
        boolean scrubbed = inPast && stop.reason() == StopEvent.Reason.PAUSE;
        String text = ((scrubbed ? "" : stop.message()) + continueHint(stop, inPast)).strip();
        if (!text.equals(message.getText())) {
            message.setText(text);
        }
        chain.show(stop.report().map(FaultReport::callStack).orElse(List.of()));
    }

    private static String continueHint(StopEvent stop, boolean inPast) {
        return switch (stop.reason()) {
            case FAULT ->
                "\n" + MenuCommand.BACK_LINE.keysText() + " steps back; " + MenuCommand.RUN.keysText()
                        + " starts again.";
            case WATCHDOG -> "\n" + MenuCommand.RUN.keysText() + " lets it reset the machine.";
            default -> inPast ? "\nIn the past: " + MenuCommand.RUN.keysText() + " starts a new future from here." : "";
        };
    }
}
