package jobcon.assembler.expand.flow;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.SymbolTable;
import jobcon.assembler.syntax.Expr;

/** The last step of expansion: replaces the {@link SectionItem.Flow} items of each section with instructions and labels. */
public final class FlowPass {
    private final ProgramBuilder program;
    private int labelCount;

    public FlowPass(ProgramBuilder program) {
        this.program = program;
    }

    public void lower(Section section, ExpressionEvaluator values, ProblemCollector problems) {
        if (section.items.stream().anyMatch(SectionItem.Flow.class::isInstance)) {
            List<FlowNode> nodes = new BlockLowering(program, values, problems).lower(section.items);
            nodes = new JumpOptimizer(program, section.site).optimize(nodes);
            replaceItems(section, new RedundantTestRemover(values).removeFrom(nodes));
        }
    }

    private void replaceItems(Section section, List<FlowNode> nodes) {
        Map<FlowNode.Label, Symbol.Label> symbols = new HashMap<>();
        for (FlowNode node : nodes) {
            if (node instanceof FlowNode.Mark mark) {
                Expr.Name<SourceSite> name = new Expr.Name<>(mark.site(), SymbolTable.generatedName(labelCount++));
                symbols.put(mark.label(), new Symbol.Label(name, section));
            }
        }
        List<SectionItem> items = program.itemsOf(section);
        items.clear();
        for (FlowNode node : nodes) {
            if (node instanceof FlowNode.Written written) {
                items.add(written.item());
            } else if (node instanceof FlowNode.Mark mark) {
                items.add(new SectionItem.LabelDefinition(Objects.requireNonNull(symbols.get(mark.label()))));
            } else if (node instanceof FlowNode.Generated generated) {
                program.addGenerated(section, generated.code());
            } else if (node instanceof FlowNode.Jump jump) {
                Expr<SourceSite> target = jump.target() instanceof FlowNode.Address address
                        ? address.expr()
                        : reference(Objects.requireNonNull(symbols.get(jump.target())), jump.site());
                program.addGenerated(
                        section, new SectionItem.Code(jump.site(), List.of(jump.operation()), null, List.of(target)));
            }
        }
    }

    private Expr<SourceSite> reference(Symbol.Label label, SourceSite use) {
        program.symbols.defineHidden(label, use.origin().scope());
        return new Expr.Name<>(use, label.name());
    }
}
