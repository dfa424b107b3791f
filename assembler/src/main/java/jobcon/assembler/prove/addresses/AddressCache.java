package jobcon.assembler.prove.addresses;

import java.util.IdentityHashMap;
import java.util.List;
import jobcon.assembler.prove.callgraph.Routine;

/** What one run of {@link AddressChecks} leaves for the next build. */
public final class AddressCache {
    final OperandReferences references;

    /** {@link JobKindTable#traits()}, on which every trace depends. */
    final List<Integer> kinds;

    /** By identity, because a routine's hash code changes between builds. */
    final IdentityHashMap<Routine, RoutineTraces> routines = new IdentityHashMap<>();

    AddressCache(OperandReferences references, List<Integer> kinds) {
        this.references = references;
        this.kinds = kinds;
    }
}
