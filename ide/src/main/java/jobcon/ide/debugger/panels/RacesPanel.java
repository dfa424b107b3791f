package jobcon.ide.debugger.panels;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Locale;
import javax.swing.Icon;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTree;
import javax.swing.Timer;
import javax.swing.tree.DefaultMutableTreeNode;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.kit.Background;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Panel;
import jobcon.ide.kit.Row;
import jobcon.ide.kit.ThemeColor;
import jobcon.ide.kit.Trees;
import jobcon.ide.kit.Widgets;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.races.Race;
import jobcon.vm.history.races.RaceSearch;
import org.jspecify.annotations.Nullable;

/**
 * The Races panel: searches the recorded run for races while enabled. A click on a race goes to its line and moment.
 */
@SuppressWarnings("serial")
public final class RacesPanel extends JPanel {
    private static final int FRAMES_AT_ONCE = 600;
    private static final int POLL_MILLIS = 300;

    private record Entry(Row row, Race.Event event) {}

    private final IdeServices host;
    private final DebugModel model;
    private final Debuggee debuggee;
    private final Background background = new Background();
    private final JCheckBox on = new JCheckBox("Look for races");
    private final JLabel status = Widgets.label("", ThemeColor.DIM);
    private final JTree tree = Trees.create(Entry.class, Entry::row, "");
    private final Timer poll = new Timer(POLL_MILLIS, event -> fetch());

    /** Only the background thread calls it. */
    private final RaceSearch search = new RaceSearch();

    private List<Race> shown = List.of();
    private @Nullable RecordedRun searched;
    private boolean busy;

    public RacesPanel(IdeServices host, Debuggee debuggee) {
        super(new BorderLayout());
        this.host = host;
        model = debuggee.model();
        this.debuggee = debuggee;
        on.setName("lookForRaces");
        on.addItemListener(event -> switched());
        status.setName("racesStatus");
        tree.setName("races");
        tree.setToggleClickCount(0);
        Trees.onOpen(tree, Entry.class, entry -> goTo(entry.event()));
        JPanel heading = new JPanel(new BorderLayout());
        heading.setBorder(Widgets.padding(2, 6, 0, 8));
        heading.add(on, BorderLayout.WEST);
        heading.add(status, BorderLayout.EAST);
        add(heading, BorderLayout.NORTH);
        add(Widgets.scroll(tree), BorderLayout.CENTER);
        host.commands().on(Command.FIND_RACES, () -> {
            host.show(Panel.RACES);
            on.setSelected(true);
        });
        model.onChange(() -> {
            if (model.view().isEmpty()) {
                clear();
            }
        });
        host.onClose(() -> {
            poll.stop();
            background.close();
        });
        clear();
    }

    private void switched() {
        clear();
        if (on.isSelected()) {
            poll.start();
            fetch();
        } else {
            poll.stop();
        }
    }

    private void clear() {
        searched = null;
        show(List.of());
        status.setText("");
        Trees.setHint(
                tree,
                on.isSelected()
                        ? "Run the game, and its races appear here"
                        : "Switch on to search the whole run for lost updates, lost messages and stale jobs");
    }

    private void fetch() {
        if (!busy && on.isSelected()) {
            model.withPast(this::search);
        }
    }

    private void search(RecordedRun past) {
        if (busy || past.equals(searched)) {
            return;
        }
        busy = true;
        background.run(() -> search.advance(past, FRAMES_AT_ONCE), progress -> {
            busy = false;
            if (!on.isSelected() || model.view().isEmpty()) {
                return;
            }
            show(progress);
            searched = progress.isComplete() ? past : null;
            if (!progress.isComplete()) {
                fetch();
            }
        });
    }

    private void show(RaceSearch.Progress progress) {
        String reached = String.format(
                Locale.ROOT, "Searched to frame %,d", progress.reached().frame());
        String whole = String.format(Locale.ROOT, " of %,d", progress.end().frame());
        status.setText(progress.isComplete() ? reached : reached + whole);
        Trees.setHint(tree, "No races so far");
        show(progress.races());
    }

    private void show(List<Race> races) {
        if (races.equals(shown)) {
            return;
        }
        if (races.size() > shown.size() && !isShowing()) {
            host.notice("A race was found: see Races.");
        }
        shown = races;
        int selected = tree.getLeadSelectionRow();
        DefaultMutableTreeNode root = new DefaultMutableTreeNode();
        races.forEach(race -> root.add(node(race)));
        Trees.setRoot(tree, root);
        Trees.expandAll(tree);
        tree.setSelectionRow(selected);
    }

    private static DefaultMutableTreeNode node(Race race) {
        Race.Event write = race.write();
        DefaultMutableTreeNode node = node(
                Icons.WARNING,
                write.text(),
                write.place() + "  " + race.pattern().code(),
                write);
        race.notes().forEach(note -> node.add(node(Icons.STEP, note.text(), note.place(), note)));
        node.add(node(Icons.HELP, race.pattern().help(), "", write));
        return node;
    }

    private static DefaultMutableTreeNode node(Icon icon, String text, String detail, Race.Event event) {
        return new DefaultMutableTreeNode(new Entry(new Row(icon, text, detail), event));
    }

    private void goTo(Race.Event event) {
        model.goTo(event.moment());
        debuggee.open(event.line(), event.address());
    }
}
