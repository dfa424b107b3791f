package jobcon.ide.debugger.fields;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import jobcon.ide.service.debug.ValueNode;
import jobcon.spec.debuginfo.DataType;

/**
 * Flattens a tree of entries into the visible rows: the children of expanded entries and, with a filter, the paths to
 * matches.
 */
final class FieldTreeRows {
    /**
     * One row.
     *
     * @param key a unique key, stable from one refresh to the next
     * @param root the index of its top-level entry
     */
    record TreeRow(ValueNode entry, String key, int depth, int root, boolean open) {}

    private final Map<String, Boolean> opened = new HashMap<>();
    private String filter = "";

    void setFilter(String text) {
        filter = text.strip().toLowerCase(Locale.ROOT);
    }

    void setOpen(TreeRow line, boolean open) {
        opened.put(filter + "\n" + line.key(), open);
    }

    List<TreeRow> of(List<? extends ValueNode> roots) {
        List<TreeRow> lines = new ArrayList<>();
        Map<String, Integer> namesakes = new HashMap<>();
        for (int root = 0; root < roots.size(); root++) {
            ValueNode entry = roots.get(root);
            add(entry, namesakes.merge(entry.name(), 1, Integer::sum) + "", 0, root, filter.isEmpty(), lines);
        }
        return lines;
    }

    private void add(ValueNode entry, String parent, int depth, int root, boolean parentMatches, List<TreeRow> lines) {
        boolean matches = parentMatches || (!(entry instanceof ValueNode.Group) && matches(entry.name()));
        if (!matches && !holdsMatch(entry)) {
            return;
        }
        String key = parent + "/" + entry.name();
        // An array stays collapsed, since a match in one element is a match in all of them.
        boolean leadsOn =
                !matches && !(entry instanceof ValueNode.Field field && field.type() instanceof DataType.Array);
        boolean open = entry.isExpandable() && opened.getOrDefault(filter + "\n" + key, leadsOn);
        lines.add(new TreeRow(entry, key, depth, root, open));
        if (open) {
            entry.members().forEach(member -> add(member, key, depth + 1, root, matches, lines));
        }
    }

    private boolean holdsMatch(ValueNode entry) {
        if (entry instanceof ValueNode.Field field) {
            return holdsMatch(field.type());
        }
        return entry.members().stream().anyMatch(member -> matches(member.name()) || holdsMatch(member));
    }

    private boolean holdsMatch(DataType type) {
        if (type instanceof DataType.Array array) {
            return holdsMatch(array.element());
        }
        return type instanceof DataType.Struct struct
                && struct.fields().stream().anyMatch(field -> matches(field.name()) || holdsMatch(field.type()));
    }

    private boolean matches(String name) {
        return !name.startsWith("[") && name.toLowerCase(Locale.ROOT).contains(filter);
    }
}
