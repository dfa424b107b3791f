package jobcon.ide.debugger.inspect.variables;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.ide.debugger.LoadedGame;
import jobcon.ide.debugger.fields.Entry;
import jobcon.ide.debugger.inspect.parts.Layouts;
import jobcon.spec.debuginfo.Variable;
import jobcon.spec.machine.Slots;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.JobView;

/** Lists a game's variables in display order: the user's, the library's, then the I/O registers. */
final class VariableList {
    private VariableList() {}

    static List<Entry> of(LoadedGame game) {
        Set<Long> library = game.symbols().stream()
                .flatMap(symbols -> symbols.entries().stream())
                .filter(entry -> entry.kind() == SymbolIndex.Kind.VARIABLE
                        && entry.value().isPresent()
                        && entry.definition().file().isLibrary())
                .map(entry -> entry.value().getAsLong())
                .collect(Collectors.toSet());
        List<Entry> own = new ArrayList<>();
        List<Entry> borrowed = new ArrayList<>();
        for (Variable variable : game.cartridge().debugInfo().variables()) {
            (library.contains((long) variable.address()) ? borrowed : own).add(Entry.Field.of(variable, 0));
        }
        if (!borrowed.isEmpty()) {
            own.add(new Entry.Group("Library", borrowed));
        }
        own.add(new Entry.Group("I/O registers", List.copyOf(Layouts.IO_REGISTERS)));
        return own;
    }

    /** A sprite job's {@code me} and {@code spr}. */
    static List<Entry> of(JobView job, DebugView view) {
        List<Entry> entries = new ArrayList<>();
        Layouts.workArea("me", view, job).ifPresent(entries::add);
        for (int sprite = 0; sprite < job.sprites(); sprite++) {
            String name = sprite == 0 ? "spr" : "spr" + sprite;
            entries.add(new Entry.Field(name, name, Slots.sprite(job.slot() + sprite), Layouts.SPRITE));
        }
        return entries;
    }
}
