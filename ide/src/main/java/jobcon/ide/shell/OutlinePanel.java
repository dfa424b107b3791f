package jobcon.ide.shell;

import java.awt.BorderLayout;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.JPanel;
import javax.swing.JTree;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.TreePath;
import jobcon.ide.kit.Background;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Row;
import jobcon.ide.kit.Trees;
import jobcon.ide.kit.Widgets;
import jobcon.ide.service.language.Heading;
import jobcon.ide.service.language.Outline;
import jobcon.ide.service.language.Source;
import jobcon.ide.workspace.Place;

/** The Outline panel: the definitions in the file being edited, with the definition at the caret selected. */
final class OutlinePanel extends JPanel {
    private final IdeServices host;
    private final JTree tree = Trees.create(
            Heading.class,
            heading -> new Row(Icons.of(heading.kind()), heading.name(), heading.detail()),
            "No definitions");
    private Optional<Path> file = Optional.empty();
    private int requests;

    OutlinePanel(IdeServices host) {
        super(new BorderLayout());
        this.host = host;
        tree.setName("outline");
        Trees.onOpen(tree, Heading.class, heading -> host.goTo(heading.place()));
        add(Widgets.scroll(tree));
        host.workspace().builds().onBuild(build -> refresh());
    }

    void follow(Optional<Path> active) {
        if (active.equals(file)) {
            followCaret();
        } else {
            file = active;
            refresh();
        }
    }

    private void refresh() {
        Optional<Source> source = file.filter(path -> FilesPanel.iconOf(path) == Icons.SOURCE)
                .flatMap(host.workspace()::findBuffer)
                .map(buffer -> new Source(buffer.path(), buffer.text()));
        int request = ++requests;
        Background.then(
                CompletableFuture.supplyAsync(() -> source.map(Outline::of).orElse(List.of())), headings -> {
                    if (request == requests) {
                        Trees.update(tree, node(new DefaultMutableTreeNode(), headings));
                        followCaret();
                    }
                });
    }

    private void followCaret() {
        int line = host.caret().map(Place::line).orElse(0);
        Object root = tree.getModel().getRoot();
        for (int index = 0; index < tree.getModel().getChildCount(root); index++) {
            Object node = tree.getModel().getChild(root, index);
            if (Trees.value(node, Heading.class)
                    .filter(heading -> holds(heading, line))
                    .isPresent()) {
                TreePath path = new TreePath(root).pathByAddingChild(node);
                if (!path.isDescendant(tree.getSelectionPath())) {
                    tree.setSelectionPath(path);
                    Trees.reveal(tree, path);
                }
                return;
            }
        }
        tree.clearSelection();
    }

    private static boolean holds(Heading heading, int line) {
        return line == heading.place().line() || (line > heading.place().line() && line <= heading.lastLine());
    }

    private static DefaultMutableTreeNode node(DefaultMutableTreeNode parent, List<Heading> headings) {
        headings.forEach(heading -> parent.add(node(new DefaultMutableTreeNode(heading), heading.children())));
        return parent;
    }
}
