package jobcon.ide.debugger.panels;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.FlowLayout;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import javax.swing.Timer;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.kit.BackgroundWorker;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.widget.Listeners;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.debug.DebugModel;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.vm.analysis.bounds.BoundsViolation;
import jobcon.vm.analysis.bounds.IncrementalBoundsSearch;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.history.RecordedRun;
import org.jspecify.annotations.Nullable;

/**
 * Checks bounds on a replay of every run, and shows the earliest violation that has not been dismissed. A click goes to
 * its line and moment.
 */
@SuppressWarnings("serial")
final class BoundsBanner extends JPanel {
    private static final int FRAMES_AT_ONCE = 3600;
    private static final int POLL_MILLIS = 500;

    private final DebugPanelContext debuggee;
    private final DebugModel model;
    private final Runnable toggled;
    private final BackgroundWorker background = new BackgroundWorker();
    private final JTextArea message = Widgets.paragraph("boundsMessage");
    private final JButton dismiss = ToolStrip.button("dismissBounds", Icons.CLOSE, "Dismiss", this::dismiss);
    private final Set<String> dismissed = new HashSet<>();
    /** Only the background thread calls it. */
    private IncrementalBoundsSearch search = new IncrementalBoundsSearch();

    private List<BoundsViolation> violations = List.of();
    private @Nullable RecordedRun searched;
    private boolean busy;

    /** @param toggled called after the banner is shown or hidden */
    BoundsBanner(IdeServices host, DebugPanelContext debuggee, Runnable toggled) {
        super(new BorderLayout());
        this.debuggee = debuggee;
        this.toggled = toggled;
        model = debuggee.model();
        putClientProperty(FlatClientProperties.STYLE, "background: mix($Hue.yellow, $Hue.paper, 14%)");
        JLabel icon = new JLabel(Icons.WARNING);
        icon.setVerticalAlignment(SwingConstants.TOP);
        icon.setBorder(Widgets.padding(5, 8, 0, 0));
        message.putClientProperty(FlatClientProperties.STYLE, "font: -1");
        message.setBorder(Widgets.padding(4, 6, 4, 0));
        message.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        Listeners.onPress(message, event -> goThere());
        JPanel buttons = new JPanel(new FlowLayout(FlowLayout.TRAILING, 0, 0));
        buttons.setOpaque(false);
        buttons.add(ToolStrip.button("goToBounds", Icons.BACK, "Go to that line and moment", this::goThere));
        buttons.add(dismiss);
        add(icon, BorderLayout.WEST);
        add(message, BorderLayout.CENTER);
        add(buttons, BorderLayout.EAST);
        setVisible(false);

        Timer poll = new Timer(POLL_MILLIS, event -> fetch());
        model.onChange(() -> {
            if (model.view().isPresent()) {
                poll.start();
                show(violations);
            } else if (poll.isRunning()) {
                poll.stop();
                reset();
            }
        });
        host.onClose(() -> {
            poll.stop();
            background.close();
        });
    }

    private void reset() {
        search = new IncrementalBoundsSearch();
        searched = null;
        dismissed.clear();
        show(List.of());
    }

    private void fetch() {
        if (!busy) {
            model.withRecordedRun(this::search);
        }
    }

    private void search(RecordedRun past) {
        if (busy || past.equals(searched) || model.view().isEmpty()) {
            return;
        }
        busy = true;
        IncrementalBoundsSearch asked = search;
        background.run(() -> asked.advance(past, FRAMES_AT_ONCE), progress -> {
            busy = false;
            if (asked.equals(search)) {
                show(progress.violations());
                searched = progress.isComplete() ? past : null;
                if (!progress.isComplete()) {
                    fetch();
                }
            }
        });
    }

    private List<BoundsViolation> pending() {
        return violations.stream()
                .filter(violation -> !dismissed.contains(violation.key()))
                .toList();
    }

    private void show(List<BoundsViolation> found) {
        violations = found;
        List<BoundsViolation> pending = pending();
        if (!pending.isEmpty()) {
            BoundsViolation first = pending.get(0);
            String place = lineOf(first).map(PanelText::lineWithoutFolder).orElse("Out of bounds");
            String more = pending.size() > 1 ? " (" + (pending.size() - 1) + " more)" : "";
            String text = place + ": " + first.message() + "." + more;
            if (!text.equals(message.getText())) {
                message.setText(text);
            }
            message.setToolTipText(
                    "Out of bounds: " + first.help() + ". If it is meant, put .allow bounds in the block.");
            dismiss.setToolTipText(pending.size() > 1 ? "Dismiss, and show the next" : "Dismiss");
        }
        // The stop's own banner describes a finding.
        boolean wanted = !pending.isEmpty()
                && model.stop()
                        .filter(stop -> stop.reason() == StopEvent.Reason.FINDING)
                        .isEmpty();
        if (isVisible() != wanted) {
            setVisible(wanted);
            toggled.run();
        }
    }

    private void dismiss() {
        pending().stream().findFirst().ifPresent(first -> dismissed.add(first.key()));
        show(violations);
    }

    private void goThere() {
        pending().stream().findFirst().ifPresent(first -> {
            model.goTo(first.moment());
            debuggee.open(lineOf(first), first.site().address());
        });
    }

    /** The line in the running build: a hot swap may move lines, but moves no address. */
    private Optional<SourceLine> lineOf(BoundsViolation violation) {
        return model.view()
                .flatMap(view ->
                        view.cartridge().debugInfo().spanAt(violation.site().address()))
                .map(span -> span.ownOrigins().get(0));
    }
}
