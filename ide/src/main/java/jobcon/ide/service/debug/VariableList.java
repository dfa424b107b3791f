package jobcon.ide.service.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.JobSnapshot;

/** Lists a game's variables in display order: the user's, the library's, then the I/O registers. */
public final class VariableList {
    private VariableList() {}

    public static List<ValueNode> of(LoadedGame game) {
        List<ValueNode> entries = new ArrayList<>(ofProgram(game));
        List<ValueNode> library = ofLibrary(game);
        if (!library.isEmpty()) {
            entries.add(new ValueNode.Group("Library", library));
        }
        entries.add(new ValueNode.Group("I/O registers", List.copyOf(HardwareFields.IO_REGISTERS)));
        return entries;
    }

    public static List<ValueNode> ofProgram(LoadedGame game) {
        return variables(game, false);
    }

    public static List<ValueNode> ofLibrary(LoadedGame game) {
        return variables(game, true);
    }

    private static List<ValueNode> variables(LoadedGame game, boolean inLibrary) {
        Set<Integer> library = game.symbols().map(SymbolIndex::libraryVariables).orElse(Set.of());
        return game.cartridge().debugInfo().variables().stream()
                .filter(variable -> library.contains(variable.address()) == inLibrary)
                .<ValueNode>map(variable -> ValueNode.Field.of(variable, 0))
                .toList();
    }

    /** A sprite job's {@code me} and {@code spr}. */
    public static List<ValueNode> of(JobSnapshot job, DebugSnapshot view) {
        List<ValueNode> entries = new ArrayList<>();
        HardwareFields.workArea("me", view, job).ifPresent(entries::add);
        for (int sprite = 0; sprite < job.sprites(); sprite++) {
            String name = sprite == 0 ? "spr" : "spr" + sprite;
            entries.add(new ValueNode.Field(name, name, JobSlots.sprite(job.slot() + sprite), HardwareFields.SPRITE));
        }
        return entries;
    }
}
