package jobcon.soundness;

import java.util.List;

/** Writes accesses to arrays and fields. Each says in a comment what it is meant to reach: see {@link Intent}. */
final class MemoryStatements {
    private record Area(String name, int bytes, int elementBytes) {}

    private static final List<Area> VARIABLES = List.of(
            new Area("octets", 5, 1), new Area("pairs", 6, 2), new Area("fleet", 6, 1), new Area("words", 2, 2));
    private static final List<Area> FIELDS = List.of(new Area("me.trail", 4, 1), new Area("me.stamina", 2, 2));

    private final Draft draft;
    private final Dice dice;

    MemoryStatements(Draft draft) {
        this.draft = draft;
        dice = draft.dice;
    }

    void array() {
        Area area = dice.pick(draft.owner.sprites > 0 && dice.oneIn(2) ? FIELDS : VARIABLES);
        if (dice.makes(Mistake.DATA_ROM_LABEL_AS_ADDRESS)) {
            draft.emit("mov.b [bytes], " + dice.pick("[ending]", "[ending+2]") + " ; reads story");
        } else if (dice.oneIn(2)) {
            element(area);
        } else {
            block(area);
        }
    }

    private void element(Area area) {
        int size = area.elementBytes;
        int offset = dice.makes(Mistake.INDEX_PAST_END)
                ? dice.pick(area.bytes, area.bytes, area.bytes + 3 * size, area.bytes - size + 1)
                : size * dice.below(area.bytes / size);
        String setUp = "";
        String place = "[" + area.name + "+" + offset + "]";
        if (dice.oneIn(3)) {
            String pointer = dice.pick("x", "y");
            setUp = point(pointer, area, 0);
            place = "[" + pointer + "+" + offset + "]";
        }
        String suffix = Draft.suffix(size);
        if (dice.oneIn(4)) {
            draft.set(setUp + "cmp" + suffix + " " + place + ", 9 ; reads " + area.name, Known.FLAGS);
        } else {
            draft.emit(setUp + "mov" + suffix + " " + place + ", 9 ; writes " + area.name);
        }
    }

    private void block(Area area) {
        int start = dice.oneIn(2) ? 0 : dice.below(area.bytes);
        int left = area.bytes - start;
        int length = dice.makes(Mistake.LENGTH_PAST_END)
                ? left + dice.pick(1, 1, 2, 12)
                : dice.pick(left, 1 + dice.below(left));
        String setUp = "";
        String to = area.name + "+" + start;
        if (FIELDS.contains(area) || area.bytes == area.elementBytes || dice.oneIn(2)) {
            to = dice.pick("x", "y");
            setUp = point(to, area, start);
        }
        String operation = dice.pick("fill #, 9, ", "copy #, greeting, ", "load #, story, ending, ");
        draft.emit(setUp + operation.replace("#", to) + length + " ; writes " + area.name);
    }

    /** Gives the line that points a register into an area. */
    private String point(String pointer, Area area, int offset) {
        draft.known = draft.known.with(Known.bits(pointer));
        String address = area.name + "+" + offset;
        boolean byValue = !FIELDS.contains(area) && area.bytes > area.elementBytes && dice.oneIn(2);
        return (byValue ? "mov " + pointer + ", " + address : "lea " + pointer + ", [" + address + "]") + "\n";
    }

    void pointerAcrossYield() {
        String register = dice.pick("x", "y");
        String between = "nop";
        if (draft.maySwitch && draft.fits(4)) {
            between = dice.makes(Mistake.LOST_POINTER) ? "yield" : "push " + register + "\nyield\npop " + register;
            draft.reach(4);
            draft.switches = true;
            draft.known = Known.NOTHING;
        }
        String use = dice.pick("inc.b [#]", "mov.w [#+], 9", "mov.b [-#], 9", "fill #, 9, 2", "copy #, pairs, 2");
        draft.emit("mov " + register + ", buffer + 2", between, use.replace("#", register) + " ; writes buffer");
        draft.known = draft.known.with(Known.bits(register));
    }
}
