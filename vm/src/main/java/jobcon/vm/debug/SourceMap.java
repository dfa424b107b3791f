package jobcon.vm.debug;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.Span;
import jobcon.spec.support.Hex;

/**
 * Between addresses and lines. An instruction has a <em>path</em> of lines: the outermost macro call is at level 0, and
 * its own line is last.
 */
final class SourceMap {
    private final DebugInfo debugInfo;

    SourceMap(DebugInfo debugInfo) {
        this.debugInfo = debugInfo;
    }

    /** The code that one use of a line has made, up to but not including {@code end}. */
    record Expansion(int start, int end, int level) {}

    /** Empty with no source. */
    List<SourceLine> path(int address) {
        return debugInfo.spanAt(address).map(SourceMap::path).orElse(List.of());
    }

    /** The innermost level that is the user's own source, since a mistake is seldom the library's. */
    int ownLevel(int address) {
        List<SourceLine> path = path(address);
        int level = Math.max(0, path.size() - 1);
        while (level > 0 && path.get(level).file().startsWith("std/")) {
            level--;
        }
        return level;
    }

    /** The outermost line that starts at an address: in the middle of the user's own macro, a line of the macro. */
    int startLevel(int address) {
        return Math.min(shared(path(address - 1), path(address)), ownLevel(address));
    }

    Optional<SourceLine> line(int address, int level) {
        List<SourceLine> path = path(address);
        return path.isEmpty() ? Optional.empty() : Optional.of(path.get(Math.min(level, path.size() - 1)));
    }

    /** Such as {@code main.asm:12}, or with no source {@code $6012}. */
    String describe(int address) {
        return line(address, ownLevel(address))
                .map(line -> line.file() + ":" + line.line())
                .orElse(Hex.address(address));
    }

    /** Moves a line down to the first that has code, if there is one. */
    Site slide(Site site) {
        if (!(site instanceof Site.Line wanted)) {
            return site;
        }
        OptionalInt found = debugInfo.spans().stream()
                .filter(Span::code)
                .flatMap(span -> span.origins().stream())
                .filter(line -> line.line() >= wanted.line() && line.file().equals(wanted.file()))
                .mapToInt(SourceLine::line)
                .min();
        return new Site.Line(wanted.file(), found.orElse(wanted.line()));
    }

    List<Expansion> expansions(Site site) {
        if (site instanceof Site.Address at) {
            return List.of(new Expansion(at.address(), at.address() + 1, ownLevel(at.address())));
        }
        List<Span> code = debugInfo.spans().stream().filter(Span::code).toList();
        List<Expansion> found = new ArrayList<>();
        int next = 0;
        while (next < code.size()) {
            Span first = code.get(next++);
            int level = levelOf((Site.Line) site, first);
            if (level >= 0) {
                List<SourceLine> path = path(first);
                while (level < path.size() - 1 && next < code.size() && shared(path, path(code.get(next))) > level) {
                    next++;
                }
                Span last = code.get(next - 1);
                found.add(new Expansion(first.address(), last.address() + last.length(), level));
            }
        }
        return found;
    }

    /** How many lines two paths begin with alike. */
    static int shared(List<SourceLine> one, List<SourceLine> other) {
        int count = 0;
        while (count < one.size() && count < other.size() && one.get(count).equals(other.get(count))) {
            count++;
        }
        return count;
    }

    private static int levelOf(Site.Line site, Span span) {
        List<SourceLine> origins = span.origins();
        for (int level = 0; level < origins.size(); level++) {
            SourceLine line = origins.get(origins.size() - 1 - level);
            if (line.line() == site.line() && line.file().equals(site.file())) {
                return level;
            }
        }
        return -1;
    }

    private static List<SourceLine> path(Span span) {
        List<SourceLine> path = new ArrayList<>(span.origins());
        Collections.reverse(path);
        return path;
    }
}
