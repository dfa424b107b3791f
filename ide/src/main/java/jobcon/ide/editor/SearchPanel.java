package jobcon.ide.editor;

import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTree;
import javax.swing.Timer;
import javax.swing.tree.DefaultMutableTreeNode;
import jobcon.ide.kit.Background;
import jobcon.ide.kit.Panel;
import jobcon.ide.kit.Row;
import jobcon.ide.kit.Theme;
import jobcon.ide.kit.ThemeColor;
import jobcon.ide.kit.Trees;
import jobcon.ide.kit.Widgets;
import jobcon.ide.workspace.Edit;
import jobcon.ide.workspace.Place;
import jobcon.ide.workspace.Search;
import jobcon.spec.file.FileException;
import jobcon.spec.support.Plural;
import org.jspecify.annotations.Nullable;

/** Find and replace in the project. It lists a name's uses too. */
@SuppressWarnings("serial")
final class SearchPanel extends JPanel {
    private static final int PAUSE_MILLIS = 200;
    private static final int MOST_ROWS_OPEN = 500;
    private static final int LONGEST_ROW = 200;
    private static final String HINT = "Type above to search every file of the project.";

    private record Entry(Row row, @Nullable Place place) {}

    private final Context context;
    private final Tabs tabs;
    private final UndoableEdits undoable;
    private final Timer pause = new Timer(PAUSE_MILLIS, event -> search(result -> {}));
    private final Query query = new Query("search", "Find in project", pause::restart);
    private final JTree tree = Trees.create(Entry.class, Entry::row, HINT);
    private final JLabel status = Widgets.label(" ", ThemeColor.DIM);

    /** The sequence number of the latest search, used to drop the late results of earlier ones. */
    private int asked;

    SearchPanel(Context context, Tabs tabs, UndoableEdits undoable) {
        super(new BorderLayout());
        this.context = context;
        this.tabs = tabs;
        this.undoable = undoable;
        pause.setRepeats(false);
        tree.setName("search.results");
        Trees.onOpen(
                tree, Entry.class, entry -> Optional.ofNullable(entry.place()).ifPresent(context.host()::goTo));
        status.setName("search.status");
        status.setBorder(Widgets.padding(2, 8, 3, 8));
        Widgets.onKey(query.find(), "ENTER", () -> search(result -> {}));
        Widgets.onKey(query.find(), "DOWN", () -> {
            tree.setSelectionRow(1);
            tree.requestFocusInWindow();
        });
        List.of(query.find(), query.replacement(), tree).forEach(part -> Widgets.onKey(part, "ESCAPE", tabs::focus));

        JPanel fields = new JPanel(new GridLayout(1, 2, Theme.scale(4), 0));
        fields.add(query.find());
        fields.add(query.replacement());
        JPanel top = new JPanel(new BorderLayout(Theme.scale(4), 0));
        top.setBorder(Widgets.padding(4, 6, 4, 6));
        top.add(fields);
        top.add(Query.button("search.replaceAll", "Replace All", this::replaceAll), BorderLayout.EAST);
        add(top, BorderLayout.NORTH);
        add(Widgets.scroll(tree));
        add(status, BorderLayout.SOUTH);
        context.workspace().onProject(() -> {
            asked++;
            list(List.of(), " ", HINT);
        });
        context.workspace().chores().onMove(move -> pause.restart());
        undoable.onUndoAcrossFiles(() -> {
            if (!query.search().text().isEmpty()) {
                pause.restart();
            }
        });
        context.host().onClose(pause::stop);
    }

    void open(boolean toReplace) {
        context.host().show(Panel.SEARCH);
        query.start(tabs.activeText().map(TextTab::area).orElse(null));
        pause.restart();
        if (toReplace && !query.search().text().isEmpty()) {
            query.replacement().requestFocus();
        }
    }

    private void search(Consumer<List<Search.Match>> then) {
        pause.stop();
        int question = ++asked;
        Search search = query.search();
        Background.then(context.workspace().search(search), result -> {
            if (question == asked) {
                boolean empty = search.text().isEmpty();
                String summary = summary(
                        result.matches().stream().map(Search.Match::place).toList(), "match", "matches");
                list(
                        result.matches(),
                        empty ? " " : summary + ". " + result.problem(),
                        empty ? HINT : "Nothing matches.");
                query.setWrong(!empty && result.matches().isEmpty());
                then.accept(result.matches());
            }
        });
    }

    private void replaceAll() {
        Search search = query.search();
        String replacement = query.replacement().getText();
        search(matches -> {
            List<Edit> edits;
            try {
                edits = search.replacing(matches, replacement);
            } catch (IllegalArgumentException malformed) {
                context.host().error("Replace", String.valueOf(malformed.getMessage()));
                return;
            }
            if (!edits.isEmpty() && undoable.apply("Replace", edits)) {
                focusChangedFile(edits);
                String done = summary(edits.stream().map(Edit::place).toList(), "match", "matches");
                search(left -> status.setText("Replaced " + done
                        + ". Nothing is saved yet; one Undo in any of the files takes it all back."));
            }
        });
    }

    /** Undo acts on the editor that has the focus, so that must be one of the changed files. */
    private void focusChangedFile(List<Edit> edits) {
        List<Path> changed = edits.stream().map(edit -> edit.place().file()).toList();
        if (tabs.active().map(Tab::file).filter(changed::contains).isEmpty()) {
            context.host().goTo(edits.get(0).place());
        }
        tabs.focus();
    }

    /** The first of the places is the definition. */
    void showUses(List<Place> places) {
        // Clear the query, or Replace All would change the last search's matches, which are not
        // listed.
        query.find().setText("");
        query.setWrong(false);
        pause.stop();
        asked++;
        List<Search.Match> lines = places.stream()
                .map(place -> new Search.Match(place, lineOf(place)))
                .toList();
        Place first = places.get(0);
        String name = lines.get(0)
                .line()
                .chars()
                .skip(first.column() - 1L)
                .limit(first.length())
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        list(lines, name + ": " + summary(places, "mention", "mentions"), HINT);
        context.host().show(Panel.SEARCH);
    }

    private String lineOf(Place place) {
        try {
            return context.workspace().buffer(place.file()).line(place.line());
        } catch (FileException gone) {
            return "";
        }
    }

    static String summary(List<Place> places, String one, String many) {
        int files = (int) places.stream().map(Place::file).distinct().count();
        return Plural.count(places.size(), one, many) + " in " + Plural.count(files, "file");
    }

    private void list(List<Search.Match> matches, String summary, String hint) {
        DefaultMutableTreeNode root = new DefaultMutableTreeNode();
        matches.stream()
                .collect(Collectors.groupingBy(match -> match.place().file(), LinkedHashMap::new, Collectors.toList()))
                .forEach((file, inFile) -> {
                    Row heading = new Row(Tabs.icon(file), context.nameOf(file), Integer.toString(inFile.size()));
                    DefaultMutableTreeNode node = new DefaultMutableTreeNode(new Entry(heading, null));
                    inFile.forEach(match -> node.add(new DefaultMutableTreeNode(entry(match))));
                    root.add(node);
                });
        Trees.setRoot(tree, root);
        if (matches.size() <= MOST_ROWS_OPEN) {
            Trees.expandAll(tree);
        }
        Trees.setHint(tree, hint);
        status.setText(summary);
    }

    private static Entry entry(Search.Match match) {
        String line = match.line().substring(0, Math.min(match.line().length(), LONGEST_ROW));
        return new Entry(
                new Row(
                        null,
                        line.strip().replaceAll("\\s+", " "),
                        "line " + match.place().line()),
                match.place());
    }
}
