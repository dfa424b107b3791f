package jobcon.ide.workspace;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import jobcon.spec.file.FileException;

/** Applies a list of {@link Edit}s to their buffers, atomically. */
final class BufferEdits {
    /** Separate changes preserve the caret, but each copies the text, so more than this many are merged into one. */
    private static final int MAX_SEPARATE = 200;

    private BufferEdits() {}

    /** Applies all the edits or none. They are one undo step, from any of the files, and are left unsaved. */
    static List<Buffer> applyAll(List<Edit> edits, Buffers buffers) throws FileException {
        Map<Buffer, TreeMap<Integer, Edit>> planned = new LinkedHashMap<>();
        for (Edit edit : edits) {
            Buffer buffer = buffers.get(edit.place().file());
            if (buffer.isReadOnly()) {
                throw FileException.writing(buffer.path(), "it is part of the standard library");
            }
            int offset = buffer.offsetOf(edit.place());
            Edit twin = planned.computeIfAbsent(buffer, key -> new TreeMap<>()).put(offset, edit);
            if (!buffer.text().startsWith(edit.expected(), offset) || (twin != null && !twin.equals(edit))) {
                throw refusal(edit.place(), "the text has changed since this edit was planned");
            }
        }
        for (TreeMap<Integer, Edit> inFile : planned.values()) {
            inFile.values().removeIf(edit -> edit.expected().equals(edit.text()));
            int end = 0;
            for (Map.Entry<Integer, Edit> entry : inFile.entrySet()) {
                if (entry.getKey() < end) {
                    throw refusal(entry.getValue().place(), "two edits overlap");
                }
                end = entry.getKey() + entry.getValue().expected().length();
            }
        }
        planned.values().removeIf(Map::isEmpty);
        BufferHistory.asOneStep(planned.keySet(), () -> planned.forEach(BufferEdits::apply));
        return List.copyOf(planned.keySet());
    }

    private static void apply(Buffer buffer, NavigableMap<Integer, Edit> byOffset) {
        if (byOffset.size() <= MAX_SEPARATE) {
            byOffset.descendingMap()
                    .forEach((offset, edit) -> buffer.apply(new Buffer.Change(offset, edit.expected(), edit.text())));
            return;
        }
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Map.Entry<Integer, Edit> entry : byOffset.entrySet()) {
            text.append(buffer.text(), copied, entry.getKey())
                    .append(entry.getValue().text());
            copied = entry.getKey() + entry.getValue().expected().length();
        }
        buffer.setText(text.append(buffer.text().substring(copied)).toString());
    }

    private static FileException refusal(Place place, String cause) {
        return new FileException(place.file() + ":" + place.line() + ": error: " + cause + "; nothing was changed");
    }
}
