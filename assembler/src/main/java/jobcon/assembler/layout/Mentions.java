package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jobcon.assembler.facts.Lazy;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.Symbol;
import jobcon.spec.machine.MachineRevision;

/** Every use of a name in a program, those that expansion found included. A use may be listed more than once. */
public final class Mentions {
    private final List<References> parts = new ArrayList<>();

    void add(References references) {
        if (!references.mentions.isEmpty()) {
            parts.add(references);
        }
    }

    /** The uses with their present line numbers, which later edits do not change. */
    public List<NameUse> snapshot() {
        List<List<NameUse>> uses = new ArrayList<>(parts.size());
        for (References part : parts) {
            uses.add(part.uses());
        }
        return Lazy.list(() -> uses.stream().flatMap(List::stream).toList());
    }

    List<ProgramBuilder.Mention> all() {
        return parts.stream().flatMap(part -> part.mentions.stream()).toList();
    }

    /** The variables and fields that are used. */
    Set<Symbol> storage() {
        Set<Symbol> storage = new HashSet<>();
        for (References part : parts) {
            for (int i = 0; i < part.symbols.size(); i++) {
                if (part.symbols.get(i) instanceof Symbol.Typed typed) {
                    storage.add(typed);
                }
            }
        }
        return storage;
    }

    /** The latest revision of the machine among the built-in names that are used outside the library. */
    MachineRevision revision() {
        MachineRevision latest = MachineRevision.ONE;
        for (References part : parts) {
            latest = part.revision.compareTo(latest) > 0 ? part.revision : latest;
        }
        return latest;
    }
}
