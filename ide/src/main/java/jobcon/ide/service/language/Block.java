package jobcon.ide.service.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The lines from a directive to its {@code .end}, or a whole file. One without an end runs as far as it can. */
final class Block {
    private static final int DEEPEST = 64;

    final @Nullable Block parent;
    final Statement opening;
    final int first;
    final List<Block> children = new ArrayList<>();
    private final int depth;
    int last;
    boolean closed;

    private Block(@Nullable Block parent, Statement opening, int first, int last) {
        this.parent = parent;
        this.opening = opening;
        this.first = first;
        this.last = last;
        depth = parent == null ? 0 : parent.depth + 1;
    }

    /** The block that stands for the whole of a file. */
    static Block match(List<String> lines) {
        Block file = new Block(null, Statement.of("", false), 0, lines.size());
        file.closed = true;
        Block open = file;
        for (int line = 1; line <= lines.size(); line++) {
            if (!Statement.mayHaveDirective(lines.get(line - 1))) {
                continue;
            }
            Statement statement = Statement.of(lines.get(line - 1), false);
            if (statement.is(Directive.END) && open.parent != null) {
                open.last = line;
                open.closed = true;
                open = open.parent;
            } else if (statement.opensBlock() && open.depth < DEEPEST) {
                Block parent = isOuter(statement) ? open.abandonBefore(line) : open;
                open = new Block(parent, statement, line, lines.size());
                parent.children.add(open);
            }
        }
        return file;
    }

    private static boolean isOuter(Statement statement) {
        return statement
                .directive()
                .filter(directive -> directive.shape == Directive.Shape.OUTER_BLOCK)
                .isPresent();
    }

    /** Ends the blocks that cannot hold a proc or a job, and gives the one that can. */
    private Block abandonBefore(int line) {
        Block holder = this;
        for (Block block = this; block.parent != null && !block.is(Directive.MACRO); block = block.parent) {
            holder = block.isTransparent() ? holder : block.parent;
        }
        for (Block block = this; block.parent != null && block.depth > holder.depth; block = block.parent) {
            block.last = line - 1;
        }
        return holder;
    }

    boolean is(Directive directive) {
        return opening.is(directive);
    }

    /** Whether its lines belong to the block around it. */
    boolean isTransparent() {
        return is(Directive.IF) || is(Directive.REPEAT);
    }

    boolean holdsCode() {
        return is(Directive.MACRO) || (isOuter(opening) && !is(Directive.DATA));
    }

    boolean mayRunOnJobStack() {
        return is(Directive.JOB) || is(Directive.MACRO) || (is(Directive.PROC) && !says("system"));
    }

    /** Whether a word follows its name, as {@code system} may. */
    boolean says(String keyword) {
        return opening.word(opening.head() + 3).equalsIgnoreCase(keyword);
    }

    String name() {
        return is(Directive.MAIN) ? "main" : opening.word(opening.head() + 1);
    }

    /** The innermost block that holds a line, its first and last included. */
    Block at(int line) {
        int low = 0;
        int high = children.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            Block child = children.get(middle);
            if (line < child.first) {
                high = middle - 1;
            } else if (line > child.last) {
                low = middle + 1;
            } else {
                return child.at(line);
            }
        }
        return this;
    }

    /** This block or the nearest around it that passes a test. */
    Optional<Block> nearest(Predicate<Block> test) {
        return test.test(this) ? Optional.of(this) : parent == null ? Optional.empty() : parent.nearest(test);
    }

    /** This block, or the one that an {@code .if} or {@code .repeat} lies in. */
    Block solid() {
        return isTransparent() && parent != null ? parent.solid() : this;
    }
}
