package jobcon.ide.kit.widget;

import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeModel;
import javax.swing.tree.TreePath;
import javax.swing.tree.TreeSelectionModel;
import org.jspecify.annotations.Nullable;

/**
 * Helpers for a {@link JTree} of {@link DefaultMutableTreeNode}s under a hidden root, whose user objects have one type.
 */
public final class TreeWidgets {
    private static final String HINT = "jobcon.hint";

    private TreeWidgets() {}

    public static <T> JTree create(Class<T> type, Function<T, RowContent> look, String emptyHint) {
        Function<@Nullable Object, RowContent> row =
                node -> value(node, type).map(look).orElse(new RowContent(null, "", ""));
        JTree tree = new JTree(new DefaultMutableTreeNode()) {
            @Override
            public String convertValueToText(
                    @Nullable Object node, boolean selected, boolean open, boolean leaf, int index, boolean focused) {
                return row.apply(node).text();
            }

            @Override
            protected void paintComponent(Graphics graphics) {
                super.paintComponent(graphics);
                if (getRowCount() == 0) {
                    Widgets.paintHint(this, graphics, String.valueOf(getClientProperty(HINT)));
                }
            }
        };
        RowRenderer view = new RowRenderer(false);
        tree.setCellRenderer((owner, node, selected, open, leaf, index, focused) -> view.show(row.apply(node)));
        // Otherwise every row is measured whenever the tree changes.
        tree.setLargeModel(true);
        tree.setRootVisible(false);
        tree.setShowsRootHandles(true);
        tree.getSelectionModel().setSelectionMode(TreeSelectionModel.SINGLE_TREE_SELECTION);
        tree.setBorder(Widgets.padding(3, 2, 3, 0));
        setHint(tree, emptyHint);
        return tree;
    }

    public static void setHint(JTree tree, String emptyHint) {
        tree.putClientProperty(HINT, emptyHint);
        tree.repaint();
    }

    public static void setRoot(JTree tree, DefaultMutableTreeNode root) {
        ((DefaultTreeModel) tree.getModel()).setRoot(root);
    }

    /** Like {@link #setRoot}, but an expanded branch stays expanded if the new tree has a branch with the same text. */
    public static void update(JTree tree, DefaultMutableTreeNode root) {
        Set<List<String>> open = new HashSet<>();
        for (int row = 0; row < tree.getRowCount(); row++) {
            if (tree.isExpanded(row)) {
                open.add(texts(tree, row));
            }
        }
        setRoot(tree, root);
        for (int row = 0; !open.isEmpty() && row < tree.getRowCount(); row++) {
            if (open.remove(texts(tree, row))) {
                tree.expandRow(row);
            }
        }
    }

    /** Scrolls to a node, but never sideways. */
    public static void reveal(JTree tree, @Nullable TreePath path) {
        Rectangle bounds = tree.getPathBounds(path);
        if (bounds != null) {
            tree.scrollRectToVisible(new Rectangle(0, bounds.y, 1, bounds.height));
        }
    }

    private static List<String> texts(JTree tree, int row) {
        return Stream.of(tree.getPathForRow(row).getPath())
                .map(node -> tree.convertValueToText(node, false, false, false, row, false))
                .toList();
    }

    public static void expandAll(JTree tree) {
        for (int row = 0; row < tree.getRowCount(); row++) {
            tree.expandRow(row);
        }
    }

    public static <T> Optional<T> selected(JTree tree, Class<T> type) {
        return value(tree.getLastSelectedPathComponent(), type);
    }

    /** Calls back on Enter, or on a click anywhere in a row except its expand handle. */
    public static <T> void onOpen(JTree tree, Class<T> type, Consumer<T> open) {
        Listeners.onClick(tree, event -> {
            TreePath path = tree.getClosestPathForLocation(event.getX(), event.getY());
            var bounds = tree.getPathBounds(path);
            if (SwingUtilities.isLeftMouseButton(event)
                    && bounds != null
                    && event.getX() >= bounds.x
                    && event.getY() < bounds.y + bounds.height) {
                value(path.getLastPathComponent(), type).ifPresent(open);
            }
        });
        Widgets.onKey(tree, "ENTER", () -> selected(tree, type).ifPresent(open));
    }

    /** A node's user object. */
    public static <T> Optional<T> value(@Nullable Object node, Class<T> type) {
        return node instanceof DefaultMutableTreeNode holder && type.isInstance(holder.getUserObject())
                ? Optional.of(type.cast(holder.getUserObject()))
                : Optional.empty();
    }
}
