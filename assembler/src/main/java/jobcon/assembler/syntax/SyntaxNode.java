package jobcon.assembler.syntax;

import java.util.List;
import java.util.stream.Stream;

/**
 * A node of a file's syntax tree: a line and, if the line opens a block, the lines up to the {@code .end}.
 *
 * @param number the line number, from 1
 * @param branches the {@code .elif} and {@code .else} parts of an {@code .if}
 */
public record SyntaxNode(int number, ParsedLine line, List<SyntaxNode> body, List<SyntaxNode> branches) {
    static SyntaxNode leaf(int number, ParsedLine line) {
        return new SyntaxNode(number, line, List.of(), List.of());
    }

    /** This node and every node inside it, in source order. */
    public Stream<SyntaxNode> flatten() {
        return Stream.concat(
                Stream.of(this), Stream.concat(body.stream(), branches.stream()).flatMap(SyntaxNode::flatten));
    }
}
