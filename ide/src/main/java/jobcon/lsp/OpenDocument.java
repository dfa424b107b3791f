package jobcon.lsp;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;

/**
 * One version of a document that the client has open.
 *
 * @param uri as the client spells it
 * @param path absolute, or {@code std/NAME}
 * @param sent the text as the client has it
 */
record OpenDocument(String uri, Path path, int version, String sent) {
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

    boolean hasByteOrderMark() {
        return sent.startsWith("\uFEFF");
    }

    /** The text to build, with the client's line ends. */
    String content() {
        // The client counts a byte order mark as a column, and the assembler does not. A space keeps them in step.
        return hasByteOrderMark() ? " " + sent.substring(1) : sent;
    }

    OpenDocument changed(int newVersion, List<TextDocumentContentChangeEvent> changes) {
        String text = sent;
        for (TextDocumentContentChangeEvent change : changes) {
            Range range = change.getRange();
            int start = range == null ? 0 : offset(text, range.getStart());
            int end = range == null ? text.length() : offset(text, range.getEnd());
            text = text.substring(0, Math.min(start, end))
                    + Objects.requireNonNull(change.getText(), "a change needs a text")
                    + text.substring(Math.max(start, end));
        }
        return new OpenDocument(uri, path, newVersion, text);
    }

    /** The content with line feeds as its line ends. */
    String text() {
        return content().replace("\r\n", "\n").replace('\r', '\n');
    }

    String lineEnd() {
        Matcher first = LINE_END.matcher(sent);
        return first.find() ? first.group() : "\n";
    }

    private static int offset(String text, Position position) {
        Matcher ends = LINE_END.matcher(text);
        int start = 0;
        for (int line = 0; line < position.getLine(); line++) {
            if (!ends.find()) {
                return text.length();
            }
            start = ends.end();
        }
        int end = ends.find() ? ends.start() : text.length();
        return start + Math.min(Math.max(position.getCharacter(), 0), end - start);
    }
}
