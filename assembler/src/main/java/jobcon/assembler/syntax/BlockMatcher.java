package jobcon.assembler.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a file's lines into a tree by pairing each block with its {@code .end}. */
public final class BlockMatcher {
    /** The blocks that stand only at top level, so that meeting one shows that an {@code .end} is missing. */
    public static final Set<String> OUTER = Set.of(".main", ".interrupt", ".job", ".proc", ".data");

    private static final Set<String> INNER = Set.of(".struct", ".macro", ".repeat", ".if");
    private static final Set<String> OTHER_ASSEMBLERS_ENDS =
            Set.of(".endif", ".endm", ".endmacro", ".endproc", ".endr", ".endrepeat", ".endstruct", ".endjob");

    /** Follows the reading of a file, and may end it by throwing. */
    public interface Listener {
        /** Hears of each line that holds more than a comment. */
        void read(int number, Line line);

        void mistake(int line, Mistake mistake);
    }

    /** A block that is not closed yet, and the branch of it that lines now go to. */
    private record Open(Node block, Node branch) {
        String directive() {
            return block.line().directive();
        }
    }

    private final Listener listener;
    private final List<Node> top = new ArrayList<>();
    private final Deque<Open> open = new ArrayDeque<>();

    private BlockMatcher(Listener listener) {
        this.listener = listener;
    }

    public static List<Node> match(List<String> lines, LineParser parser, Listener listener) {
        BlockMatcher matcher = new BlockMatcher(listener);
        for (int i = 0; i < lines.size(); i++) {
            String text = lines.get(i);
            matcher.add(i + 1, matcher.inEnum() ? parser.parseInEnum(text) : parser.parse(text));
        }
        for (Open block : matcher.open) {
            matcher.unclosed(block, "close it with .end");
        }
        return matcher.top;
    }

    private void add(int number, Line line) {
        if (line.tokens() == 0) {
            return;
        }
        listener.read(number, line);
        if (line.mistake() != null) {
            listener.mistake(number, line.mistake());
        }
        String directive = line.directive();
        if (directive.equals(".end") || OTHER_ASSEMBLERS_ENDS.contains(directive)) {
            close(number, line);
        } else if (directive.equals(".elif") || directive.equals(".else")) {
            branch(number, line);
        } else if (opensBlock(line)) {
            open(number, line);
        } else {
            body().add(Node.leaf(number, line));
        }
    }

    private static boolean opensBlock(Line line) {
        String name = line.directive();
        if (line.statement() instanceof Statement.Directive directive) {
            List<Argument<Columns>> arguments = directive.arguments();
            if (name.equals(".enum")) {
                return directive.subject() == null
                        ? arguments.size() <= 1 && arguments.stream().allMatch(argument -> argument.key() == null)
                        : arguments.isEmpty();
            }
            if (name.equals(".tiles")) {
                return arguments.size() < 2 || arguments.get(1).key() != null;
            }
        } else if (name.equals(".tiles")) {
            return line.code().indexOf('"') < 0;
        }
        return OUTER.contains(name) || INNER.contains(name);
    }

    private void open(int number, Line line) {
        if (OUTER.contains(line.directive())) {
            closeOuterBlock(number, line);
        }
        if (open.size() == Limits.BLOCK_DEPTH) {
            String message = "blocks are nested more than " + Limits.BLOCK_DEPTH + " deep";
            report("limit", number, line, message, null);
        }
        Node block = new Node(number, line, new ArrayList<>(), new ArrayList<>());
        if (open.size() < Limits.BLOCK_DEPTH) {
            body().add(block);
        }
        open.push(new Open(block, block));
    }

    private void closeOuterBlock(int number, Line line) {
        int inside = 0;
        int unclosed = 0;
        for (Open block : open) {
            if (block.directive().equals(".macro") || ++inside > Limits.BLOCK_DEPTH) {
                break;
            }
            unclosed = block.directive().equals(".if") || block.directive().equals(".repeat") ? unclosed : inside;
        }
        for (int i = 1; i <= unclosed; i++) {
            unclosed(open.pop(), "close it before the " + line.directive() + " on line " + number);
        }
    }

    private void branch(int number, Line line) {
        Open current = open.peek();
        if (current == null || !current.directive().equals(".if")) {
            String help = current == null ? null : "the " + describe(current) + " is still open";
            report("block", number, line, "this " + line.directive() + " has no .if", help);
        } else if (current.branch().line().directive().equals(".else")) {
            report("block", number, line, "the " + describe(current) + " already has an .else", null);
        } else {
            keepLabels(number, line);
            Node branch = new Node(number, line, new ArrayList<>(), List.of());
            current.block().branches().add(branch);
            open.pop();
            open.push(new Open(current.block(), branch));
            if (line.directive().equals(".else")) {
                refuseArguments(number, line);
            }
        }
    }

    private void close(int number, Line line) {
        keepLabels(number, line);
        if (open.poll() == null) {
            report("block", number, line, "this " + line.directive() + " has no block to close", null);
        } else if (!line.directive().equals(".end")) {
            report(
                    "unknown-name",
                    number,
                    line,
                    "unknown directive " + line.directive(),
                    "every block closes with .end");
        } else {
            refuseArguments(number, line);
        }
    }

    private void refuseArguments(int number, Line line) {
        if (line.statement() instanceof Statement.Directive directive
                && !directive.arguments().isEmpty()) {
            report("argument", number, line, directive.name() + " takes no arguments", null);
        }
    }

    private void keepLabels(int number, Line line) {
        if (!line.labels().isEmpty()) {
            body().add(Node.leaf(number, line.labelsOnly()));
        }
    }

    private boolean inEnum() {
        int looked = 0;
        for (Open block : open) {
            if (!block.directive().equals(".if") || ++looked > Limits.BLOCK_DEPTH) {
                return block.directive().equals(".enum");
            }
        }
        return false;
    }

    private List<Node> body() {
        return open.isEmpty() ? top : open.element().branch().body();
    }

    private static String describe(Open block) {
        return block.directive() + " on line " + block.block().number();
    }

    private void unclosed(Open block, String help) {
        report(
                "block",
                block.block().number(),
                block.block().line(),
                "this " + block.directive() + " has no .end",
                help);
    }

    private void report(String code, int number, Line line, String message, @Nullable String help) {
        listener.mistake(
                number,
                new Mistake(code, Objects.requireNonNull(line.statement()).at(), message, help));
    }
}
