package jobcon.ide.shell;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;
import jobcon.assembler.source.Diagnostic;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Plural;

/** The status bar: the state of the build and the game, a notice, the caret position, and memory use. */
final class StatusBar extends JPanel {
    private static final int NOTICE_MILLIS = 10_000;
    private static final int ROOM_FOR_DETAILS = 960;

    private final IdeServices host;
    private final JButton build;
    private final JLabel run = part("status.run", ThemeColor.TEXT);
    private final JLabel notice = part("status.notice", ThemeColor.LINK);
    private final JLabel caret = part("status.caret", ThemeColor.DIM);
    private final JLabel encoding = part("status.encoding", ThemeColor.DIM);
    private final MemoryGauge rom = new MemoryGauge("ROM", MemoryMap.ROM_SIZE);
    private final MemoryGauge ram = new MemoryGauge("RAM", MemoryMap.RAM_SIZE);
    private final Timer noticeEnd = new Timer(NOTICE_MILLIS, event -> notice.setText(""));

    StatusBar(IdeServices host) {
        super(new BorderLayout());
        this.host = host;
        build = Widgets.toolButton(Icons.GOOD, "Show the problems", () -> host.show(PanelId.PROBLEMS));
        build.setName("status.build");
        JPanel left = new JPanel(new BorderLayout());
        left.add(row(build, run), BorderLayout.WEST);
        left.add(notice);
        add(left);
        add(row(caret, encoding, rom, ram), BorderLayout.EAST);
        setBorder(Widgets.padding(1, 4, 1, 2));
        noticeEnd.setRepeats(false);
        host.onClose(noticeEnd::stop);
        host.workspace().builds().onDiagnostics(problems -> showBuild());
        host.workspace().onProject(this::showBuild);
        showBuild();
        setRunState("");
    }

    @Override
    public void doLayout() {
        boolean roomy = getWidth() >= Theme.scale(ROOM_FOR_DETAILS);
        encoding.setVisible(roomy);
        rom.setBrief(!roomy);
        ram.setBrief(!roomy);
        super.doLayout();
    }

    /**
     * Reserves the height of the build button even when it is hidden, as for a cartridge, so the panels do not move.
     */
    @Override
    public Dimension getPreferredSize() {
        Dimension size = super.getPreferredSize();
        int withButton = build.getPreferredSize().height + getInsets().top + getInsets().bottom;
        return new Dimension(size.width, Math.max(size.height, withButton));
    }

    void notice(String text) {
        notice.setText(text);
        noticeEnd.restart();
    }

    void setRunState(String text) {
        run.setText(text);
        run.setVisible(!text.isEmpty());
    }

    void showCaret(Optional<TextRange> place) {
        caret.setText(
                place.map(at -> "Line " + at.line() + ", column " + at.column()).orElse(""));
        encoding.setText(place.flatMap(at -> host.workspace().findBuffer(at.file()))
                .map(buffer -> buffer.isReadOnly() ? "Read-only" : buffer.encoding())
                .orElse(""));
    }

    private void showBuild() {
        Optional<ProjectBuild> latest = host.workspace().builds().latest();
        List<Diagnostic> problems = host.workspace().builds().diagnostics();
        long errors = problems.stream().filter(Diagnostic::isError).count();
        long warnings = problems.stream()
                .filter(problem -> problem.severity() == Diagnostic.Severity.WARNING)
                .count();
        boolean firstBuild = latest.isEmpty() && host.workspace().builds().isStale();
        build.setVisible(latest.isPresent() || firstBuild);
        if (firstBuild) {
            build.setIcon(Icons.BUILDING);
            build.setText("Building…");
        } else if (errors > 0) {
            build.setIcon(Icons.ERROR);
            build.setText(
                    Plural.count(errors, "error") + (warnings > 0 ? ", " + Plural.count(warnings, "warning") : ""));
        } else {
            build.setIcon(warnings > 0 ? Icons.WARNING : Icons.GOOD);
            build.setText(warnings > 0 ? Plural.count(warnings, "warning") : "No problems");
        }
        Optional<Cartridge> game = host.workspace().builds().latestGood().flatMap(ProjectBuild::cartridge);
        rom.show(game.map(cartridge -> cartridge.program().rom().length()));
        ram.show(game.map(StatusBar::ramBytes));
    }

    private static int ramBytes(Cartridge game) {
        return game.debugInfo().variables().stream()
                .filter(variable -> variable.address() < MemoryMap.RAM + MemoryMap.RAM_SIZE)
                .mapToInt(variable -> variable.type().bytes())
                .sum();
    }

    private static JLabel part(String name, ThemeColor hue) {
        JLabel label = Widgets.label("", hue);
        label.setName(name);
        label.setBorder(Widgets.padding(3, 8, 3, 8));
        return label;
    }

    private static Box row(JComponent... parts) {
        Box row = Box.createHorizontalBox();
        List.of(parts).forEach(row::add);
        return row;
    }
}
