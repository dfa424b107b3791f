package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jobcon.assembler.syntax.ParsedLine;
import jobcon.assembler.syntax.Statement;
import jobcon.assembler.syntax.SyntaxNode;
import jobcon.assembler.syntax.TokenizedLine;

/** Compares two versions of a file's syntax tree, which may differ only in comments, blank lines, the bodies of blocks and macros, and the values of constants. */
final class FileDiff {
    /** The two versions of a block, a macro or a constant. */
    record Match(SyntaxNode earlier, SyntaxNode later, boolean edited) {}

    /** See {@link SourceFile.Successor#lines}. */
    final int[] lines;

    final List<Match> matches = new ArrayList<>();
    private final Set<Integer> editable;

    /**
     * @param editable the first line, in the earlier version, of each block, macro and constant that may be edited
     * @throws FullBuildNeeded if the versions differ in any other way
     */
    FileDiff(int earlierLineCount, List<SyntaxNode> earlier, List<SyntaxNode> later, Set<Integer> editable) {
        this.editable = editable;
        lines = new int[earlierLineCount + 1];
        FullBuildNeeded.unless(align(earlier, later), "a line outside the blocks has changed");
    }

    private boolean align(List<SyntaxNode> earlier, List<SyntaxNode> later) {
        if (earlier.size() != later.size()) {
            return false;
        }
        for (int i = 0; i < earlier.size(); i++) {
            SyntaxNode before = earlier.get(i);
            SyntaxNode after = later.get(i);
            boolean sameLine = isSame(before.line(), after.line());
            if (!sameLine && !defineSameConstant(before.line(), after.line())) {
                return false;
            }
            lines[before.number()] = after.number();
            boolean same = sameLine && align(before.body(), after.body()) && align(before.branches(), after.branches());
            if (editable.contains(before.number())) {
                matches.add(new Match(before, after, !same));
                if (!same && sameLine) {
                    alignEnds(before.flatten().toList(), after.flatten().toList());
                }
            } else if (!same) {
                return false;
            }
        }
        return true;
    }

    /** Pairs the lines of an edited block that are above its first change or below its last. */
    private void alignEnds(List<SyntaxNode> earlier, List<SyntaxNode> later) {
        earlier.forEach(node -> lines[node.number()] = 0);
        int common = Math.min(earlier.size(), later.size());
        int above = 0;
        while (above < common && pair(earlier.get(above), later.get(above))) {
            above++;
        }
        int below = 1;
        while (above + below <= common && pair(earlier.get(earlier.size() - below), later.get(later.size() - below))) {
            below++;
        }
    }

    private boolean pair(SyntaxNode before, SyntaxNode after) {
        boolean same = isSame(before.line(), after.line());
        if (same) {
            lines[before.number()] = after.number();
        }
        return same;
    }

    private static boolean defineSameConstant(ParsedLine one, ParsedLine other) {
        return one.statement() instanceof Statement.Constant first
                && other.statement() instanceof Statement.Constant second
                && first.name().equals(second.name())
                && one.labels().isEmpty()
                && other.labels().isEmpty();
    }

    /** Whether two lines have the same statement in the same columns. */
    private static boolean isSame(ParsedLine one, ParsedLine other) {
        TokenizedLine first = one.tokens();
        TokenizedLine second = other.tokens();
        return (one.statement() == null) == (other.statement() == null)
                && first.inEnum() == second.inEnum()
                && (first.text().equals(second.text()) || withoutComment(first).equals(withoutComment(second)));
    }

    private static String withoutComment(TokenizedLine line) {
        return line.text().substring(0, line.end(line.size() - 1));
    }
}
