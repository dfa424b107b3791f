package jobcon.soundness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import jobcon.spec.machine.MemoryMap;

/**
 * A program of a few procs and jobs, made from a seed. It keeps to what the proofs assume: its stores stay in its own
 * variables and stack frames, and its indexes in range.
 */
final class RandomProgram {
    private static final String PRELUDE = """
            .var bytes: byte
            .var words: word
            .var flag: byte
            .var odd: byte
            .var buffer: byte[258]
            .proc idle
            ret
            .end
            .proc read_flag
            test [flag], 1
            ret
            .end
            """;

    private final Dice dice;
    private final boolean scrambled;
    private final List<Callee> procs = new ArrayList<>();
    private final List<Owner> kinds = new ArrayList<>();
    private final StringBuilder text = new StringBuilder(PRELUDE);

    RandomProgram(long seed) {
        dice = new Dice(seed);
        scrambled = dice.oneIn(4);
        for (int count = 1 + dice.below(2); count > 0; count--) {
            kinds.add(dice.pick(Owner.RESIDENT, Owner.SPRITE, Owner.SPRITE, Owner.TWO_SPRITES));
        }
        for (int count = dice.below(4); count > 0; count--) {
            proc("proc" + procs.size());
        }
        for (int kind = 0; kind < kinds.size(); kind++) {
            job(kind);
        }
        mainBlock();
    }

    String source() {
        return text.toString();
    }

    /** Whether statements were moved, dropped or added at random, which can make loops of any kind. */
    boolean scrambled() {
        return scrambled;
    }

    /** Whether it breaks no rule, so that to refuse it is a false alarm. */
    boolean careful() {
        return !scrambled && !dice.hasSlipped();
    }

    private void proc(String name) {
        boolean system = dice.oneIn(4);
        int needs = dice.below(Known.ALL + 1) & dice.below(Known.ALL + 1);
        Draft draft = draft(dice.oneIn(4) ? Owner.MAIN : dice.pick(kinds), new Known(needs, Known.ALL));
        draft.maySwitch &= !system && !dice.oneIn(4);
        draft.arguments = system || scrambled || !dice.oneIn(4) ? 0 : 1 + dice.below(2);
        Statements body = new Statements(draft, procs, kinds, 4 + dice.below(8));
        body.some(1 + dice.below(4));
        if (dice.slip()) {
            draft.emit("cmp.b [RANDOM], 200", "bhi @shallow", "call " + name, "@shallow:");
        }
        String result = dice.oneIn(3) ? draft.register(dice.pick(1, 2)) : "";
        if (result.isEmpty()) {
            returnOrTailCall(draft, body);
        } else {
            draft.emit("cmp.b [RANDOM], 128", "blo @failed", "mov " + result + ", 5", "clc", "ret");
            draft.emit("@failed:", dice.pick("sec", "nop"), "ret");
            draft.known = draft.known.with(Known.FLAGS);
        }
        write(".proc " + name + (system ? ", system" : ""), draft);
        int stack = 2 + (system ? 0 : draft.deepest);
        procs.add(new Callee(name, draft.owner, needs, draft.arguments, stack, draft.switches, draft.known, result));
    }

    private void returnOrTailCall(Draft draft, Statements body) {
        if (!procs.isEmpty() && dice.oneIn(2)) {
            Callee next = dice.pick(procs);
            if (next.arguments() == 0 && body.mayCall(next)) {
                draft.provide(next.needs());
                draft.emit("jmp " + next.name());
                draft.known = body.called(next);
                return;
            }
        }
        draft.emit("ret");
    }

    private void job(int kind) {
        Draft draft = draft(kinds.get(kind), Known.NOTHING);
        Statements body = new Statements(draft, procs, kinds, MemoryMap.JOB_STACK_SIZE);
        draft.place("@top");
        if (dice.slip()) {
            draft.emit("inc [words]", dice.pick("jmp @top", "become job" + kind, "call idle\njmp @top"));
        }
        body.some(2 + dice.below(5));
        body.giveWay();
        draft.emit(dice.slip() ? dice.pick("ret", "nop") : dice.pick("jmp @top", "jmp @top", "become job" + kind));
        write(".job job" + kind + ", " + draft.owner.jobOptions, draft);
    }

    private void mainBlock() {
        text.append(".main\n");
        for (int kind = 0; kind < kinds.size(); kind++) {
            text.append(("spawn job" + kind + "\n").repeat(2));
        }
        Draft draft = draft(Owner.MAIN, Known.NOTHING);
        new Statements(draft, procs, kinds, MemoryMap.JOB_STACK_SIZE - 1).some(dice.below(2));
        draft.emit("jmp @pass");
        text.append("@pass: dispatch\ninc [flag]\nxor [odd], 1\n");
        append(draft);
    }

    private Draft draft(Owner owner, Known atEntry) {
        Draft draft = new Draft(dice, owner, atEntry);
        draft.usesSp = !scrambled;
        return draft;
    }

    private void write(String heading, Draft draft) {
        if (scrambled && dice.oneIn(2)) {
            scramble(draft.statements);
        }
        text.append(heading).append('\n');
        append(draft);
    }

    private void append(Draft draft) {
        draft.statements.forEach(statement -> text.append(statement).append('\n'));
        draft.tables.forEach(table -> text.append(table).append('\n'));
        text.append(".end\n");
    }

    /** Makes shapes that no structured program has. */
    private void scramble(List<String> statements) {
        int here = dice.below(statements.size());
        int there = dice.below(statements.size());
        switch (dice.below(4)) {
            case 0 -> Collections.swap(statements, here, there);
            case 1 -> statements.set(here, statements.get(here).contains(":") ? statements.get(here) : "nop");
            case 2 -> statements.add(here, dice.pick("push a", "push x", "pop b", "pop y", "pop f", "ret"));
            default -> {
                statements.add(here, "@wild:");
                statements.add(there, "cmp.b [RANDOM], 100\nblo @wild");
            }
        }
    }
}
