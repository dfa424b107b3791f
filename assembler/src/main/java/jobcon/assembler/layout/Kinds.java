package jobcon.assembler.layout;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jobcon.assembler.model.AddressTable;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Problems;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.Values;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.cart.JobKind;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.Slots;

/** Assigns a kind id to each job. */
final class Kinds {
    private static final int SPRITE_GROUP = 1;

    private Kinds() {}

    /** Assigns the ids, and returns the jobs that got one, ordered by id. */
    static List<Symbol.BlockName> number(
            List<Symbol.BlockName> jobs, Values values, AddressTable.Builder addresses, Problems problems) {
        TreeMap<Integer, Symbol.BlockName> byId = new TreeMap<>();
        for (Symbol.BlockName job : jobs) {
            Expr<Site> id = job.options.get("id");
            if (id != null) {
                problems.attempt(() -> claim(job, id, values, addresses, byId));
            }
        }
        int next = 0;
        for (Symbol.BlockName job : jobs) {
            if (addresses.table().kindIdOf(job) != Symbol.UNPLACED) {
                continue;
            }
            while (byId.containsKey(next)) {
                next++;
            }
            if (next == Slots.KINDS) {
                problems.error(new Problem("full", job.site(), "there are more than " + Slots.KINDS + " kinds of job"));
            }
            addresses.setKindId(job, next % Slots.KINDS);
            byId.put(next, job);
        }
        return List.copyOf(byId.headMap(Slots.KINDS).values());
    }

    /** A job as the cartridge describes it, once it has its address. */
    static JobKind describe(Symbol.BlockName job, Values values, AddressTable addresses) {
        boolean resident = job.kind == Symbol.BlockName.Kind.RESIDENT_JOB;
        Expr<Site> sprites = job.options.get("sprites");
        Expr<Site> group = job.options.get("group");
        int count = sprites == null ? 1 : values.inRange(sprites, 1, Slots.MAX_SPRITES_PER_JOB, "a job's sprites");
        int usualGroup = resident ? 0 : SPRITE_GROUP;
        int mask = group == null ? usualGroup : values.fitting(group, Size.BYTE) & Size.BYTE.mask();
        return new JobKind(addresses.kindIdOf(job), addresses.startOf(job.section), resident ? 0 : count, mask);
    }

    private static void claim(
            Symbol.BlockName job,
            Expr<Site> expr,
            Values values,
            AddressTable.Builder addresses,
            Map<Integer, Symbol.BlockName> byId) {
        int id = values.inRange(expr, 0, Slots.KINDS - 1, "a job's id");
        addresses.setKindId(job, id);
        Symbol.BlockName first = byId.putIfAbsent(id, job);
        if (first != null) {
            throw new Problem("duplicate", expr.at(), "the id " + id + " is already taken")
                    .note(first.site(), first.name() + " has it");
        }
    }
}
