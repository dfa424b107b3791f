package jobcon.ide.editor;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import jobcon.ide.editor.text.CodeArea;
import jobcon.ide.editor.text.EditorHighlighter;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.buffer.TextSearch;
import jobcon.ide.service.text.TextChange;
import jobcon.ide.service.text.TextEdit;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.support.Plural;

/** Find and replace in one file. The search runs off the event thread, and again after each edit. */
final class FindBar extends JPanel {
    private final EditorContext context;
    private final CodeArea area;
    private final EditorHighlighter highlighter;
    private final SearchFields query = new SearchFields("find", "Find", () -> whenFound(() -> select(true, false)));
    private final JLabel status = Widgets.label("", ThemeColor.DIM);
    private final List<JComponent> replacing;
    private final List<Runnable> waiting = new ArrayList<>();
    private TextSearch.Result found = new TextSearch.Result(List.of(), "");
    private long edits;
    private boolean searching;

    FindBar(EditorContext context, CodeArea area, EditorHighlighter highlighter) {
        super(new GridBagLayout());
        this.context = context;
        this.area = area;
        this.highlighter = highlighter;
        setVisible(false);
        setBorder(Widgets.padding(3, 6, 3, 4));
        status.setName("find.status");
        status.setBorder(Widgets.padding(0, 8, 0, 4));
        JPanel finding = new JPanel(new BorderLayout());
        Box arrows = Box.createHorizontalBox();
        arrows.add(Widgets.toolButton(Icons.UP, "Previous (Shift+Enter)", () -> step(false)));
        arrows.add(Widgets.toolButton(Icons.DOWN, "Next (Enter)", () -> step(true)));
        arrows.add(Widgets.toolButton(Icons.CLOSE, "Close (Esc)", this::close));
        finding.add(status);
        finding.add(arrows, BorderLayout.EAST);
        JPanel buttons = new JPanel(new FlowLayout(FlowLayout.LEADING, Theme.scale(4), 0));
        buttons.add(Widgets.button("find.replace", "Replace", this::replaceOne));
        buttons.add(Widgets.button("find.replaceAll", "Replace All", this::replaceAll));
        replacing = List.of(query.replacement(), buttons);
        place(query.find(), 0, 0);
        place(finding, 1, 0);
        place(query.replacement(), 0, 1);
        place(buttons, 1, 1);

        Widgets.onKey(query.find(), "ENTER", () -> step(true));
        Widgets.onKey(query.find(), "shift ENTER", () -> step(false));
        Widgets.onKey(query.replacement(), "ENTER", this::replaceOne);
        List.of(query.find(), query.replacement(), area).forEach(part -> Widgets.onKey(part, "ESCAPE", this::close));
        Widgets.onEdit(area, () -> {
            edits++;
            if (isVisible() && !searching) {
                searching = true;
                SwingUtilities.invokeLater(this::search);
            }
        });
        area.addCaretListener(event -> showStatus());
    }

    /** Only the buttons request a width, so that the columns do not move when the status changes. */
    private void place(JComponent part, int column, int row) {
        JPanel cell = new JPanel(new BorderLayout()) {
            @Override
            public Dimension getPreferredSize() {
                Dimension wanted = super.getPreferredSize();
                return new Dimension(column == 1 && row == 1 ? wanted.width : 1, wanted.height);
            }
        };
        cell.add(part);
        GridBagConstraints at = new GridBagConstraints();
        at.gridx = column;
        at.gridy = row;
        at.weightx = column == 0 ? 3 : 2;
        at.fill = GridBagConstraints.HORIZONTAL;
        add(cell, at);
    }

    void open(boolean withReplace) {
        replacing.forEach(part -> part.setVisible(withReplace && area.isEditable()));
        setVisible(true);
        revalidate();
        query.start(area);
        whenFound(() -> {});
    }

    private void close() {
        setVisible(false);
        highlighter.showMatches(List.of());
        area.requestFocusInWindow();
    }

    /** Goes to the next or previous match, wrapping at the end of the file. */
    void step(boolean forward) {
        if (query.search().text().isEmpty()) {
            open(false);
        } else {
            replacing.forEach(part -> part.setVisible(isVisible() && part.isVisible()));
            setVisible(true);
            whenFound(() -> select(forward, true));
        }
    }

    private void whenFound(Runnable work) {
        waiting.add(work);
        if (!searching) {
            search();
        }
    }

    private void search() {
        searching = true;
        TextSearch search = query.search();
        String text = area.text();
        long editsThen = edits;
        context.background().run(() -> search.in(area.file(), text), result -> {
            if (edits != editsThen || !search.equals(query.search())) {
                search();
                return;
            }
            found = result;
            highlighter.showMatches(
                    isVisible()
                            ? result.matches().stream()
                                    .map(TextSearch.Match::place)
                                    .toList()
                            : List.of());
            // A callback that edits the text makes the matches stale for the remaining callbacks.
            while (!waiting.isEmpty() && edits == editsThen) {
                waiting.remove(0).run();
            }
            searching = false;
            showStatus();
            if (edits != editsThen) {
                search();
            }
        });
    }

    /** The index of the first match that starts at or after an offset; the match count if there is none. */
    private int firstFrom(int offset) {
        Comparator<TextSearch.Match> order = Comparator.comparing(
                TextSearch.Match::place,
                Comparator.comparingInt(TextRange::line).thenComparingInt(TextRange::column));
        int index = Collections.binarySearch(
                found.matches(), new TextSearch.Match(area.positions().placeOf(offset), ""), order);
        return index >= 0 ? index : -index - 1;
    }

    private int startOf(TextRange place) {
        return area.positions().offsetOf(place.line(), place.column());
    }

    /** The index of the match that is selected, or -1. */
    private int selected() {
        int index = firstFrom(area.getSelectionStart());
        if (index == found.matches().size()) {
            return -1;
        }
        TextRange place = found.matches().get(index).place();
        return startOf(place) == area.getSelectionStart() && startOf(place) + place.length() == area.getSelectionEnd()
                ? index
                : -1;
    }

    private void select(boolean forward, boolean moveOn) {
        if (!found.matches().isEmpty()) {
            int index = forward
                    ? firstFrom(moveOn ? area.getSelectionEnd() : area.getSelectionStart())
                    : firstFrom(area.getSelectionStart()) - 1;
            TextRange place = found.matches()
                    .get(Math.floorMod(index, found.matches().size()))
                    .place();
            area.reveal(startOf(place), startOf(place) + place.length());
        }
    }

    private void showStatus() {
        if (!isVisible() || searching) {
            return;
        }
        int count = found.matches().size();
        String text = selected() >= 0 ? selected() + 1 + " of " + count : Plural.count(count, "match", "matches");
        boolean empty = query.search().text().isEmpty();
        status.setText(empty ? "" : found.problem().isEmpty() ? text : found.problem());
        status.setToolTipText(found.problem().isEmpty() ? null : found.problem());
        query.setInvalid(!empty && count == 0);
    }

    private void replaceOne() {
        whenFound(() -> {
            int index = selected();
            if (index >= 0 && replace(List.of(found.matches().get(index)))) {
                area.setCaretPosition(area.getSelectionEnd());
            }
            waiting.add(0, () -> select(true, false));
        });
    }

    private void replaceAll() {
        whenFound(() -> {
            if (replace(found.matches())) {
                context.host()
                        .notice("Replaced " + Plural.count(found.matches().size(), "match", "matches") + ". "
                                + found.problem());
            }
        });
    }

    private boolean replace(List<TextSearch.Match> matches) {
        List<TextChange> changes = new ArrayList<>();
        try {
            for (TextEdit edit :
                    query.search().replacing(matches, query.replacement().getText())) {
                changes.add(new TextChange(startOf(edit.place()), edit.expected(), edit.text()));
            }
        } catch (IllegalArgumentException malformed) {
            context.host().error("Replace", String.valueOf(malformed.getMessage()));
            return false;
        }
        Collections.reverse(changes);
        area.apply(changes);
        return true;
    }
}
