package jobcon.ide.debugger.fields;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import jobcon.spec.debuginfo.Type;

/**
 * Flattens a tree of entries into the visible rows: the children of expanded entries and, with a filter, the paths to
 * matches.
 */
final class FieldRows {
    /**
     * One row.
     *
     * @param key a unique key, stable from one refresh to the next
     * @param root the index of its top-level entry
     */
    record Line(Entry entry, String key, int depth, int root, boolean open) {}

    private final Map<String, Boolean> opened = new HashMap<>();
    private String filter = "";

    void setFilter(String text) {
        filter = text.strip().toLowerCase(Locale.ROOT);
    }

    void setOpen(Line line, boolean open) {
        opened.put(filter + "\n" + line.key(), open);
    }

    List<Line> of(List<? extends Entry> roots) {
        List<Line> lines = new ArrayList<>();
        Map<String, Integer> namesakes = new HashMap<>();
        for (int root = 0; root < roots.size(); root++) {
            Entry entry = roots.get(root);
            add(entry, namesakes.merge(entry.name(), 1, Integer::sum) + "", 0, root, filter.isEmpty(), lines);
        }
        return lines;
    }

    private void add(Entry entry, String parent, int depth, int root, boolean parentMatches, List<Line> lines) {
        boolean matches = parentMatches || (!(entry instanceof Entry.Group) && matches(entry.name()));
        if (!matches && !holdsMatch(entry)) {
            return;
        }
        String key = parent + "/" + entry.name();
        // An array stays collapsed, since a match in one element is a match in all of them.
        boolean leadsOn = !matches && !(entry instanceof Entry.Field field && field.type() instanceof Type.Array);
        boolean open = entry.opens() && opened.getOrDefault(filter + "\n" + key, leadsOn);
        lines.add(new Line(entry, key, depth, root, open));
        if (open) {
            entry.members().forEach(member -> add(member, key, depth + 1, root, matches, lines));
        }
    }

    private boolean holdsMatch(Entry entry) {
        if (entry instanceof Entry.Field field) {
            return holdsMatch(field.type());
        }
        return entry.members().stream().anyMatch(member -> matches(member.name()) || holdsMatch(member));
    }

    private boolean holdsMatch(Type type) {
        if (type instanceof Type.Array array) {
            return holdsMatch(array.element());
        }
        return type instanceof Type.Struct struct
                && struct.fields().stream().anyMatch(field -> matches(field.name()) || holdsMatch(field.type()));
    }

    private boolean matches(String name) {
        return !name.startsWith("[") && name.toLowerCase(Locale.ROOT).contains(filter);
    }
}
