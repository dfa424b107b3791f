package jobcon.ide.shell.project;

import java.awt.BorderLayout;
import java.util.Optional;
import javax.swing.Icon;
import javax.swing.JPanel;
import javax.swing.JTree;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.TreePath;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Location;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.widget.RowContent;
import jobcon.ide.kit.widget.TreeWidgets;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.text.TextRange;

/** The Problems panel: the latest build's diagnostics, each with its notes and help as clickable child rows. */
public final class ProblemsPanel extends JPanel {
    private record Entry(RowContent row, TextRange place) {}

    private final IdeServices host;
    private final JTree tree = TreeWidgets.create(Entry.class, Entry::row, "");
    private DefaultMutableTreeNode root = new DefaultMutableTreeNode();

    public ProblemsPanel(IdeServices host) {
        super(new BorderLayout());
        this.host = host;
        tree.setName("problems");
        tree.setToggleClickCount(0);
        TreeWidgets.onOpen(tree, Entry.class, entry -> host.goTo(entry.place()));
        add(Widgets.scroll(tree));
        host.commands().register(MenuCommand.NEXT_PROBLEM, this::next);
        host.workspace().builds().onDiagnostics(problems -> refresh());
        host.workspace().onProject(this::refresh);
        refresh();
    }

    private void refresh() {
        Optional<ProjectBuild> build = host.workspace().builds().latest();
        int selected = tree.getLeadSelectionRow();
        root = new DefaultMutableTreeNode();
        host.workspace().builds().diagnostics().forEach(problem -> root.add(node(problem)));
        TreeWidgets.setRoot(tree, root);
        TreeWidgets.expandAll(tree);
        tree.setSelectionRow(selected);
        String unbuilt = host.workspace().builds().isStale() ? "Building…" : "Nothing is built";
        TreeWidgets.setHint(tree, build.isPresent() ? "No problems: the game builds, and its proofs hold" : unbuilt);
        host.commands().setEnabled(MenuCommand.NEXT_PROBLEM, root.getChildCount() > 0);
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
        return new DefaultMutableTreeNode(new Entry(new RowContent(icon, text, detail), TextRange.of(location)));
    }

    private String where(Location location) {
        TextRange place = TextRange.of(location);
        String file = host.workspace().project().orElseThrow().nameOf(place.file());
        return location.line() > 0 ? file + ":" + place.line() : file;
    }

    private void next() {
        TreePath selected = tree.getSelectionPath();
        int index = selected == null ? -1 : tree.getModel().getIndexOfChild(root, selected.getPathComponent(1));
        TreePath next = new TreePath(root).pathByAddingChild(root.getChildAt((index + 1) % root.getChildCount()));
        host.show(PanelId.PROBLEMS);
        tree.setSelectionPath(next);
        TreeWidgets.reveal(tree, next);
        TreeWidgets.selected(tree, Entry.class).ifPresent(entry -> host.goTo(entry.place()));
    }
}
