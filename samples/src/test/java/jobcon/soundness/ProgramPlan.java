package jobcon.soundness;

import java.util.ArrayList;
import java.util.List;

/** What the blocks of one program share while it is written. */
final class ProgramPlan {
    final Dice dice;

    /** Whether statements will be moved, dropped or added at random, which can make loops of any kind. */
    final boolean scrambled;

    final LibraryFile library;
    final RecordLayout layout;

    /** The class of each job: {@code job0} and so on. */
    final List<Owner> kinds = new ArrayList<>();

    final List<Callee> procs = new ArrayList<>();

    private final StringBuilder text = new StringBuilder();
    private int names;

    ProgramPlan(Dice dice) {
        this.dice = dice;
        scrambled = dice.planned().isEmpty() && dice.oneIn(4);
        library = LibraryFile.pick(dice);
        layout = dice.pick(RecordLayout.values());
        for (int count = 1 + dice.below(2); count > 0; count--) {
            kinds.add(dice.pick(
                    Owner.RESIDENT, Owner.RESIDENT, Owner.SPRITE, Owner.SPRITE, Owner.TWO_SPRITES, Owner.FIVE_SPRITES));
        }
    }

    String newName(String stem) {
        return stem + names++;
    }

    /** Declares a variable that only one statement uses, so that no handler or other job spoils its value. */
    String newVariable(String stem, String type) {
        String name = newName(stem);
        add(".var " + name + ": " + type);
        return name;
    }

    /** Adds lines at the top level. */
    void add(String... lines) {
        for (String line : lines) {
            text.append(line).append('\n');
        }
    }

    String source() {
        return library.heading() + Fixtures.withThoseNamedIn(text.toString());
    }
}
