package jobcon.ide.debugger.playtest;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import jobcon.ide.debugger.panels.PanelText;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.widget.RowTable;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.playtest.NamedInput;
import jobcon.ide.service.playtest.PlaytestService;
import jobcon.ide.service.playtest.findings.Finding;
import jobcon.ide.service.playtest.findings.FindingFile;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserPath;
import jobcon.vm.player.view.InputFileChooser;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;

/** A playtest's findings, and its goal once that is reached. Each has an input to replay or to save. */
@SuppressWarnings("serial")
final class FindingList extends JPanel {
    /** A finding or, with none, the goal. */
    private record Row(Optional<Finding> finding, InputRecording input) {
        Icon icon() {
            return finding.<Icon>map(found -> found.kind().isError() ? Icons.ERROR : Icons.WARNING)
                    .orElse(Icons.GOOD);
        }

        String place() {
            return finding.map(found ->
                            found.line().map(PanelText::lineWithoutFolder).orElse("no source"))
                    .orElse("goal");
        }

        String text() {
            return finding.map(Finding::headline)
                    .orElseGet(() -> "reached after " + PanelText.time(input.frames()) + " of play");
        }

        NamedInput named() {
            return finding.map(NamedInput::of)
                    .orElseGet(() -> new NamedInput("the run to the goal", input, Optional.empty()));
        }

        void save(Path file) throws FileException {
            if (finding.isPresent()) {
                FindingFile.write(file, finding.get());
            } else {
                InputFile.write(file, input);
            }
        }
    }

    private final IdeServices host;
    private final PlaytestService service;
    private final InputReplayer replayer;
    private final RowTable<Row> table = new RowTable<>("playtest.findings", "");
    private final JTextArea detail = Widgets.paragraph("playtest.detail");
    private final JButton debug = button(Icons.DEBUG, "Debug the Selected Finding", this::debug);
    private final JButton debugOld =
            button(Icons.BACK, "Debug the Selected Finding on the Source as It Was Playtested", this::debugOld);
    private final JButton save = button(Icons.SAVE, "Save the Selected Finding's Input…", this::save);

    FindingList(IdeServices host, PlaytestService service, InputReplayer replayer) {
        super(new BorderLayout());
        this.host = host;
        this.service = service;
        this.replayer = replayer;
        save.setName("playtest.save");
        table.column("Place", 130, Row::place, (cell, row) -> cell.setIcon(row.icon()));
        table.column("Finding", 200, Row::text);
        table.setRowStyle((cell, row) -> cell.setToolTipText("<html><pre>"
                + Widgets.escape(
                        row.finding().map(Finding::report).orElseGet(row::text).strip())));
        table.setTableHeader(null);
        table.onOpen(this::debug);
        table.getSelectionModel().addListSelectionListener(event -> showSelected());
        detail.setBorder(Widgets.padding(4, 6, 4, 6));
        add(Widgets.scroll(table));
        add(detail, BorderLayout.SOUTH);
        setMinimumSize(new Dimension());
        service.onChange(this::refresh);
        refresh();
    }

    /** They act on the selected row. */
    List<JButton> buttons() {
        return List.of(debug, debugOld, save);
    }

    private JButton button(Icon icon, String tip, Consumer<Row> work) {
        return Widgets.toolButton(icon, tip, () -> table.selected().ifPresent(work));
    }

    private void refresh() {
        List<Row> rows = new ArrayList<>();
        service.findings().forEach(finding -> rows.add(new Row(Optional.of(finding), finding.input())));
        service.goal().ifPresent(input -> rows.add(new Row(Optional.empty(), input)));
        if (rows.size() > table.rows().size() && !isShowing()) {
            host.notice("The playtest has found something: see Playtest.");
        }
        table.updateRows(rows, row -> row.place() + row.text());
        table.setHint(
                switch (service.state()) {
                    case NOT_STARTED -> "Start a playtest: the console plays your game, and lists its bugs here.";
                    case RUNNING, STOPPING -> "Nothing found so far.";
                    case ENDED -> "Nothing was found.";
                });
        showSelected();
    }

    private void showSelected() {
        String text = table.selected().map(Row::text).orElse("");
        if (!text.equals(detail.getText())) {
            detail.setText(text);
        }
        detail.setVisible(!text.isEmpty());
        buttons().forEach(button -> button.setEnabled(table.selected().isPresent()));
        debugOld.setVisible(service.isOutdated());
    }

    private void debug(Row row) {
        replayer.play(row.named());
    }

    private void debugOld(Row row) {
        service.game().ifPresent(game -> replayer.play(row.named(), game));
    }

    private void save(Row row) {
        File folder = host.workspace().project().orElseThrow().folder().toFile();
        new InputFileChooser(folder).askToSave(host.window()).ifPresent(file -> {
            if (host.attempt("The input file cannot be saved", () -> row.save(UserPath.of(file)))) {
                host.notice("Saved " + file.getName());
            }
        });
    }
}
