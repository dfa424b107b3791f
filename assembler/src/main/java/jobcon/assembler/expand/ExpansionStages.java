package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.expand.flow.FlowPass;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Ends the two stages of an expansion, which are the game and then its tests, and repeats a stage for its edited blocks. */
final class ExpansionStages {
    /**
     * @param end the stage's last segment
     * @param called the macros that had been called by then; the names in the others have been noted as skipped
     * @param sharedMentions those that evaluation found outside the stage's blocks
     */
    private record Stage(
            int end, ForwardMacros forwardMacros, Set<Symbol> called, Set<ProgramBuilder.Mention> sharedMentions) {}

    private final ExpansionContext expansion;
    private final MacroExpander macros;
    private final SkippedCodeScanner skipped;
    private final FlowPass flow;
    private final List<Stage> stages = new ArrayList<>();
    private boolean rebindsName;

    ExpansionStages(ExpansionContext expansion, MacroExpander macros, SkippedCodeScanner skipped) {
        this.expansion = expansion;
        this.macros = macros;
        this.skipped = skipped;
        flow = new FlowPass(expansion.program);
    }

    /** Runs the steps that follow a stage's last line. */
    void finish() {
        expansion.deferred.expandAll(blocksOfStage());
        expansion.atEnd.forEach(expansion.problems::attempt);
        Set<ProgramBuilder.Mention> shared = new HashSet<>();
        complete(blocksOfStage(), shared);
        blocksOfStage().forEach(record -> record.dirty = record.holdsProblem());
        rebindsName |= shared.stream().anyMatch(this::isShadowed);
        stages.add(new Stage(expansion.program.segments.current(), expansion.forwardMacros, macros.called(), shared));
    }

    /** Expands the dirty blocks of a stage again. The program is left as it was at the end of that stage. */
    void repeat(boolean ofTests) {
        FullBuildNeeded.unless(!rebindsName, "a name was evaluated before the program shadowed it");
        Stage stage = stages.get(ofTests ? 1 : 0);
        expansion.inTests = ofTests;
        expansion.forwardMacros = stage.forwardMacros();
        expansion.program.segments.enter(stage.end());
        expansion.resetEvaluator();
        expansion.deferred.restart();
        expansion.atEnd.clear();
        List<BlockRecord> dirty = new ArrayList<>();
        for (BlockRecord record : expansion.blocks.records()) {
            if (record.dirty && record.inTests == ofTests) {
                dirty.add(record);
                skipped.forget(record);
            }
        }
        if (dirty.isEmpty()) {
            return;
        }
        int reports = expansion.problems.reportCount();
        expansion.blocks.expandAgain(dirty);
        expansion.deferred.expandAll(dirty);
        expansion.atEnd.forEach(expansion.problems::attempt);
        complete(dirty, stage.sharedMentions());
        FullBuildNeeded.unless(skipped.hasSameOwners(), "another block must scan some skipped lines");
        FullBuildNeeded.unless(
                macros.called().equals(stage.called()), "a macro has gained its first call or lost its last");
        boolean hadProblems = expansion.problems.reportCount() > reports;
        dirty.forEach(record -> record.dirty = hadProblems || record.holdsProblem());
    }

    private List<BlockRecord> blocksOfStage() {
        return expansion.blocks.records().stream()
                .filter(record -> record.inTests == expansion.inTests)
                .toList();
    }

    /** Lowers the blocks' flow, and gives each block the mentions that evaluation has found in it. */
    private void complete(List<BlockRecord> blocks, Set<ProgramBuilder.Mention> shared) {
        expansion.values.invalidate();
        Map<Symbol.@Nullable BlockSymbol, List<ProgramBuilder.Mention>> mentions = new HashMap<>();
        for (BlockRecord record : blocks) {
            expansion.blocks.run(
                    record,
                    BlockRecord.Phase.FLOW,
                    () -> flow.lower(record.block.section, expansion.values, expansion.problems));
            mentions.put(record.block, new ArrayList<>());
        }
        List<ProgramBuilder.Mention> others = new ArrayList<>();
        for (ProgramBuilder.Mention mention : expansion.resolver.mentions()) {
            mentions.getOrDefault(mention.site().origin().scope().block(), others)
                    .add(mention);
        }
        expansion.resolver.mentions().clear();
        for (BlockRecord record : blocks) {
            expansion.blocks.run(
                    record,
                    BlockRecord.Phase.MENTIONS,
                    () -> expansion.program.mentions.addAll(mentions.getOrDefault(record.block, List.of())));
            expansion.blocks.complete(record);
        }
        others.stream().filter(shared::add).forEach(expansion.program.mentions::add);
    }

    /** Whether a use was bound to a name of the library or the machine, which the program then defined itself. */
    private boolean isShadowed(ProgramBuilder.Mention mention) {
        Symbol bound = mention.symbol();
        if (!bound.site().inLibrary() || !bound.owner().isEmpty()) {
            return false;
        }
        Symbol found = expansion.names.find(new Expr.Name<>(mention.site(), bound.name()));
        return found != null && !found.equals(bound);
    }
}
