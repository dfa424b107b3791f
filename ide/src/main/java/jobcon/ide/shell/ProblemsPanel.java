package jobcon.ide.shell;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import javax.swing.Icon;
import javax.swing.JPanel;
import javax.swing.JTree;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.TreePath;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Location;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Panel;
import jobcon.ide.kit.Row;
import jobcon.ide.kit.Trees;
import jobcon.ide.kit.Widgets;
import jobcon.ide.workspace.Build;
import jobcon.ide.workspace.Place;

/** The Problems panel: the latest build's diagnostics, each with its notes and help as clickable child rows. */
final class ProblemsPanel extends JPanel {
    private record Entry(Row row, Place place) {}

    private final IdeServices host;
    private final JTree tree = Trees.create(Entry.class, Entry::row, "");
    private DefaultMutableTreeNode root = new DefaultMutableTreeNode();

    ProblemsPanel(IdeServices host) {
        super(new BorderLayout());
        this.host = host;
        tree.setName("problems");
        tree.setToggleClickCount(0);
        Trees.onOpen(tree, Entry.class, entry -> host.goTo(entry.place()));
        add(Widgets.scroll(tree));
        host.commands().on(Command.NEXT_PROBLEM, this::next);
        host.workspace().builds().onBuild(build -> refresh());
        host.workspace().onProject(this::refresh);
        refresh();
    }

    private void refresh() {
        Optional<Build> build = host.workspace().builds().latest();
        int selected = tree.getLeadSelectionRow();
        root = new DefaultMutableTreeNode();
        build.map(latest -> latest.assembly().diagnostics())
                .orElse(List.of())
                .forEach(problem -> root.add(node(problem)));
        Trees.setRoot(tree, root);
        Trees.expandAll(tree);
        tree.setSelectionRow(selected);
        String unbuilt = host.workspace().builds().isStale() ? "Building…" : "Nothing is built";
        Trees.setHint(tree, build.isPresent() ? "No problems: the game builds, and its proofs hold" : unbuilt);
        host.commands().setEnabled(Command.NEXT_PROBLEM, root.getChildCount() > 0);
    }

    private DefaultMutableTreeNode node(Diagnostic problem) {
        Icon icon = switch (problem.severity()) {
            case ERROR -> Icons.ERROR;
            case WARNING -> Icons.WARNING;
            case NOTE -> Icons.FORWARD;
        };
        DefaultMutableTreeNode node =
                node(icon, problem.message(), where(problem.location()) + "  " + problem.code(), problem.location());
        for (Diagnostic.Note note : problem.notes()) {
            node.add(node(Icons.STEP, note.message(), where(note.location()), note.location()));
        }
        String help = problem.help();
        if (help != null) {
            node.add(node(Icons.HELP, help, "", problem.location()));
        }
        return node;
    }

    private static DefaultMutableTreeNode node(Icon icon, String text, String detail, Location location) {
        return new DefaultMutableTreeNode(new Entry(new Row(icon, text, detail), Place.of(location)));
    }

    private String where(Location location) {
        Place place = Place.of(location);
        String file = host.workspace().project().orElseThrow().nameOf(place.file());
        return location.line() > 0 ? file + ":" + place.line() : file;
    }

    private void next() {
        TreePath selected = tree.getSelectionPath();
        int index = selected == null ? -1 : tree.getModel().getIndexOfChild(root, selected.getPathComponent(1));
        TreePath next = new TreePath(root).pathByAddingChild(root.getChildAt((index + 1) % root.getChildCount()));
        host.show(Panel.PROBLEMS);
        tree.setSelectionPath(next);
        Trees.reveal(tree, next);
        Trees.selected(tree, Entry.class).ifPresent(entry -> host.goTo(entry.place()));
    }
}
