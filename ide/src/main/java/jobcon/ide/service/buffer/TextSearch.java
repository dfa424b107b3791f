package jobcon.ide.service.buffer;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import jobcon.ide.service.text.LineIndex;
import jobcon.ide.service.text.TextEdit;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.file.FileException;

/** A text search and its options. A match lies within one line. */
public record TextSearch(String text, boolean matchCase, boolean wholeWord, boolean regex) {
    private static final int MAX_MATCHES = 10_000;
    private static final Duration TIMEOUT = Duration.ofSeconds(3);

    /** {@code line} is the whole line that the match lies in. */
    public record Match(TextRange place, String line) {}

    /** {@code problem} says why there are no matches, or not all of them; else it is empty. */
    public record Result(List<Match> matches, String problem) {}

    /**
     * The edits that replace these matches. After a regular expression, {@code $1} in the replacement stands for its
     * first group.
     *
     * @throws IllegalArgumentException if the replacement names a missing group; the message is for the user
     */
    public List<TextEdit> replacing(List<Match> matches, String replacement) {
        Pattern pattern = pattern();
        List<TextEdit> edits = new ArrayList<>();
        for (Match match : matches) {
            Matcher matcher = pattern.matcher(match.line());
            if (matcher.find(match.place().column() - 1)) {
                edits.add(new TextEdit(
                        match.place(), matcher.group(), regex ? expand(matcher, replacement) : replacement));
            }
        }
        return edits;
    }

    /** Searches one text. Any thread may call this. */
    public Result in(Path file, String content) {
        return run(List.of(file), Map.of(file, content));
    }

    /** Searches files in order. A file that is not in {@code texts} is read from disk, and skipped if it is binary. */
    public Result run(Collection<Path> files, Map<Path, String> texts) {
        List<Match> matches = new ArrayList<>();
        long deadline = System.nanoTime() + TIMEOUT.toNanos();
        try {
            Pattern pattern = pattern();
            for (Path file : text.isEmpty() ? List.<Path>of() : files) {
                LineIndex lines = new LineIndex(texts.containsKey(file) ? texts.get(file) : read(file));
                for (int number = 1; number <= lines.count(); number++) {
                    String line = lines.text(number);
                    Matcher matcher = pattern.matcher(regex ? new DeadlineText(line, deadline) : line);
                    while (matcher.find()) {
                        if (matches.size() == MAX_MATCHES) {
                            return new Result(matches, "Only the first 10,000 matches are listed.");
                        }
                        if (matcher.end() > matcher.start()) {
                            matches.add(new Match(
                                    new TextRange(file, number, matcher.start() + 1, matcher.end() - matcher.start()),
                                    line));
                        }
                    }
                }
            }
            return new Result(matches, "");
        } catch (PatternSyntaxException malformed) {
            return new Result(List.of(), "This is not a regular expression: " + malformed.getDescription() + ".");
        } catch (CancellationException | StackOverflowError endless) {
            return new Result(matches, "The search was stopped, since this expression takes too long.");
        }
    }

    private Pattern pattern() {
        int flags = matchCase ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
        Pattern bare = Pattern.compile(regex ? text : Pattern.quote(text), flags);
        return wholeWord ? Pattern.compile("(?<![\\p{L}\\d_])(?:" + bare.pattern() + ")(?![\\p{L}\\d_])", flags) : bare;
    }

    private static String expand(Matcher matcher, String replacement) {
        StringBuilder out = new StringBuilder();
        try {
            matcher.appendReplacement(out, replacement);
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            throw new IllegalArgumentException(
                    "In the replacement, $1 stands for the first group; write \\$ for $ and \\\\ for \\.", malformed);
        }
        return out.substring(matcher.start());
    }

    private static String read(Path file) {
        try {
            return FileSnapshot.read(file)
                    .filter(found -> !found.isBinary())
                    .map(FileSnapshot::text)
                    .orElse("");
        } catch (FileException unreadable) {
            return "";
        }
    }

    /** A line that cannot be read after a deadline: the only way to stop a runaway regular expression. */
    private record DeadlineText(String line, long deadline) implements CharSequence {
        @Override
        public char charAt(int index) {
            if (System.nanoTime() - deadline > 0) {
                throw new CancellationException();
            }
            return line.charAt(index);
        }

        @Override
        public int length() {
            return line.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return line.subSequence(start, end);
        }

        @Override
        public String toString() {
            return line;
        }
    }
}
