package jobcon.assembler.prove;

import static jobcon.assembler.prove.ValueAlgebra.NOT_KNOWN;
import static jobcon.assembler.prove.ValueAlgebra.number;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import jobcon.assembler.facts.Proof;
import jobcon.assembler.layout.LaidOut;
import jobcon.assembler.layout.Reference;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Origin;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.AbstractValue.Job;
import jobcon.assembler.prove.AbstractValue.Source;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.cart.JobKind;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.Slots;
import org.jspecify.annotations.Nullable;

    /**
     * The change of kind that a {@code become} makes.
     *
     * @param from the kinds that the job may be; null for any
     * @param slot its slot, or {@link ValueAlgebra#NOT_KNOWN}
     * @param to a kind, or {@link ValueAlgebra#NOT_KNOWN}
     */
    record KindChange(@Nullable BitSet from, Source source, int slot, int to) {}
