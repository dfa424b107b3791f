package jobcon.assembler.prove.addresses;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.layout.MemoryExtent;
import jobcon.assembler.layout.MemoryExtent.Space;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.addresses.AbstractValue.Job;
import jobcon.assembler.prove.addresses.AbstractValue.Part;
import jobcon.spec.cart.JobKind;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/** The program's job kinds, indexed by id. */
final class JobKindTable {
    private static final int MOST_NAMED = 4;

    /** Every id that is in use. */
    public final BitSet all = new BitSet();

    private final Symbol.@Nullable BlockSymbol[] blocks = new Symbol.BlockSymbol[JobSlots.KINDS];
    private final @Nullable JobKind[] kinds = new JobKind[JobSlots.KINDS];

    private int mostSprites = 1;
    private final Map<Integer, BitSet> groups = new HashMap<>();

    public JobKindTable(LaidOutProgram program) {
        program.kinds().forEach((block, kind) -> {
            all.set(kind.id());
            blocks[kind.id()] = block;
            kinds[kind.id()] = kind;
            mostSprites = Math.max(mostSprites, kind.sprites());
        });
    }

    /** The id, sprite count and group of each kind: all that the analysis reads here, except for messages. */
    List<Integer> traits() {
        List<Integer> traits = new ArrayList<>();
        for (int id = all.nextSetBit(0); id >= 0; id = all.nextSetBit(id + 1)) {
            traits.addAll(List.of(id, sprites(id), kind(id).group()));
        }
        return traits;
    }

    public static BitSet only(int id) {
        BitSet set = new BitSet(id + 1);
        set.set(id);
        return set;
    }

    public boolean has(int id) {
        return id >= 0 && all.get(id);
    }

    public JobKind kind(int id) {
        return Objects.requireNonNull(kinds[id]);
    }

    public Symbol.BlockSymbol block(int id) {
        return Objects.requireNonNull(blocks[id]);
    }

    public int sprites(int id) {
        return kind(id).sprites();
    }

    public String name(int id) {
        return block(id).name();
    }

    /** Lists kinds for a message, such as "bat or slime". */
    public String names(BitSet ids) {
        String few = ids.stream().limit(MOST_NAMED).mapToObj(this::name).collect(Collectors.joining(" or "));
        return ids.cardinality() > MOST_NAMED ? few + " or another" : few;
    }

    /** The caller must not change the result. */
    BitSet inGroups(int mask) {
        return groups.computeIfAbsent(mask, this::findMembers);
    }

    private BitSet findMembers(int mask) {
        BitSet members = new BitSet();
        for (int id = all.nextSetBit(0); id >= 0; id = all.nextSetBit(id + 1)) {
            members.set(id, (kind(id).group() & mask) != 0);
        }
        return members;
    }

    /** The work areas or the sprites of a job's slots, for the largest kind that the job may be. */
    public MemoryExtent memoryOf(Job job) {
        BitSet ids = job.kinds();
        int slots = ids == null ? mostSprites : 1;
        if (ids != null) {
            for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
                slots = Math.max(slots, sprites(id));
            }
        }
        return job.part() == Part.SPRITE
                ? MemoryExtent.of(Space.SPRITE, "the job's part of sprite RAM", null, 0, slots * MemoryMap.SPRITE_SIZE)
                : MemoryExtent.of(Space.WORK_AREA, "the work area", null, 0, slots * MemoryMap.WORK_AREA_SIZE);
    }
}
