package jobcon.assembler.expand;

import java.util.List;
import jobcon.assembler.model.Problem;
import jobcon.assembler.syntax.SyntaxNode;

/**
 * One version of a source file that has been expanded.
 *
 * @param frame the context of its top-level lines
 * @param errors its syntax errors
 */
record ParsedFile(ExpansionFrame frame, List<SyntaxNode> nodes, List<Problem> errors) {}
