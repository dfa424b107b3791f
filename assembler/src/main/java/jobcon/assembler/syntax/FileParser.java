package jobcon.assembler.syntax;

import java.util.ArrayList;
import java.util.List;
import jobcon.assembler.syntax.Directive.Nesting;

/** Parses a whole file into a tree of statements. Errors go to a listener, and never stop the parse. */
public final class FileParser {
    /** Observes the parse, and may abort it by throwing. */
    public interface Listener {
        /** Called for each line that has more than a comment. */
        void read(int number, Line line);

        void mistake(int line, Mistake mistake);
    }

    private FileParser() {}

    public static List<Node> parse(List<String> texts, LineParser parser, Listener listener) {
        List<Line> lines = new ArrayList<>(texts.size());
        BlockMatcher matcher = new BlockMatcher(texts.size(), (number, mistake) -> {
            // The arguments of a line with a syntax error get no second error.
            if (!mistake.code().equals("argument") || lines.get(number - 1).mistake() == null) {
                listener.mistake(number, mistake);
            }
        });
        for (String text : texts) {
            Line line = matcher.inEnum() ? parser.parseInEnum(text) : parser.parse(text);
            lines.add(line);
            if (line.tokens().countWithoutCommas() > 0) {
                listener.read(lines.size(), line);
                if (line.mistake() != null) {
                    listener.mistake(lines.size(), line.mistake());
                }
                matcher.add(lines.size(), line.tokens());
            }
        }
        List<Node> top = new ArrayList<>();
        addBody(matcher.finish(), lines, top, new ArrayList<>());
        return top;
    }

    private static void addBody(SourceBlock block, List<Line> lines, List<Node> firstBody, List<Node> branches) {
        List<Node> body = firstBody;
        int child = 0;
        for (int number = block.first() + 1; number <= block.last; number++) {
            Line line = lines.get(number - 1);
            Nesting nesting = line.tokens().nesting();
            boolean branch = branches.size() < block.branches.size() && block.branches.get(branches.size()) == number;
            if (child < block.children.size() && block.children.get(child).first() == number) {
                SourceBlock inner = block.children.get(child++);
                Node node = new Node(number, line, new ArrayList<>(), new ArrayList<>());
                addBody(inner, lines, node.body(), node.branches());
                body.add(node);
                number = inner.last;
            } else if (nesting == Nesting.NONE && line.tokens().countWithoutCommas() > 0) {
                body.add(Node.leaf(number, line));
            } else if ((branch || nesting == Nesting.END) && !line.labels().isEmpty()) {
                body.add(Node.leaf(number, line.labelsOnly()));
            }
            if (branch) {
                body = new ArrayList<>();
                branches.add(new Node(number, line, body, List.of()));
            }
        }
    }
}
