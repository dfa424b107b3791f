package jobcon.ide.service.playtest.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import jobcon.spec.machine.ConsoleButton;
import jobcon.vm.core.FrameInput;

/**
 * Delta debugging of an input: it drops stretches of frames, releases buttons and clears switches, as long as the
 * input still passes. Its budget counts frames, so the result does not depend on the computer.
 */
final class InputShortener {
    private static final int SWITCHES = 8;
    /** Dropping frames gets at most this share of the remaining budget, so that some is left to release buttons. */
    private static final double SHARE_FOR_DROPS = 0.6;

    private final CandidateRunner runner;
    private final boolean keepSwitches;
    private final BooleanSupplier stopRequested;
    private long limit;

    /** @param runner has an input that passes, and keeps the result */
    InputShortener(CandidateRunner runner, boolean keepSwitches, BooleanSupplier stopRequested) {
        this.runner = runner;
        this.keepSwitches = keepSwitches;
        this.stopRequested = stopRequested;
    }

    void shorten(long budget) {
        long end = runner.spent() + budget;
        List<FrameInput> before;
        do {
            before = runner.best();
            limit = runner.spent() + (end - runner.spent()) / 4;
            releaseEverywhere();
            limit = runner.spent() + (long) ((end - runner.spent()) * SHARE_FOR_DROPS);
            dropStretches();
            limit = end;
            releaseStretches();
            releaseSinglePresses();
        } while (mayContinue() && !runner.best().equals(before));
    }

    /** Removes whole controls, the least likely to matter first. */
    private void releaseEverywhere() {
        editAll(InputShortener::released);
        if (!keepSwitches) {
            editAll(in -> withSwitches(in, 0));
        }
        editAll(in -> new FrameInput(in.pad1(), 0, in.coin(), in.dip(), in.reset()));
        for (UnaryOperator<FrameInput> release : singleControls()) {
            editAll(release);
        }
        for (int bit = 0; bit < SWITCHES && !keepSwitches; bit++) {
            int others = ~(1 << bit);
            editAll(in -> withSwitches(in, in.dip() & others));
        }
    }

    /** Later stretches come first: their runs are shorter, and each success shortens all the runs after it. */
    private void dropStretches() {
        for (int size = Integer.highestOneBit(length() - 1); size > 0 && mayContinue(); size /= 2) {
            List<FrameInput> failed = List.of();
            // The last frame stays, since the input would otherwise end before the event.
            for (int to = length() - 1; to > 0 && mayContinue(); to = Math.min(to - size, length() - 1)) {
                List<FrameInput> candidate = new ArrayList<>(runner.best());
                candidate.subList(Math.max(0, to - size), to).clear();
                // Wherever a stretch is dropped from a run of equal frames, the result is the same.
                if (!candidate.equals(failed) && !runner.passes(candidate)) {
                    failed = candidate;
                }
            }
        }
    }

    private void releaseStretches() {
        for (int size = Integer.highestOneBit(length()); size > 0 && mayContinue(); size /= 2) {
            for (int to = length(); to > 0 && mayContinue(); to = Math.min(to - size, length())) {
                edit(Math.max(0, to - size), to, InputShortener::released);
            }
        }
    }

    private void releaseSinglePresses() {
        for (UnaryOperator<FrameInput> release : singleControls()) {
            int to = length();
            while (to > 0 && mayContinue()) {
                int from = to;
                while (from > 0 && changes(release, runner.best().get(from - 1))) {
                    from--;
                }
                if (from < to) {
                    edit(from, to, release);
                }
                to = Math.min(from - 1, length());
            }
        }
    }

    private void editAll(UnaryOperator<FrameInput> change) {
        edit(0, length(), change);
    }

    private void edit(int from, int to, UnaryOperator<FrameInput> change) {
        if (mayContinue() && runner.best().subList(from, to).stream().anyMatch(in -> changes(change, in))) {
            List<FrameInput> candidate = new ArrayList<>(runner.best());
            candidate.subList(from, to).replaceAll(change);
            runner.passes(candidate);
        }
    }

    private int length() {
        return runner.best().size();
    }

    private boolean mayContinue() {
        return runner.spent() < limit && !stopRequested.getAsBoolean();
    }

    private static boolean changes(UnaryOperator<FrameInput> change, FrameInput input) {
        return !change.apply(input).equals(input);
    }

    /** For the coin and each button of each pad, the edit that releases it. */
    private static List<UnaryOperator<FrameInput>> singleControls() {
        List<UnaryOperator<FrameInput>> releases = new ArrayList<>();
        releases.add(in -> new FrameInput(in.pad1(), in.pad2(), false, in.dip(), in.reset()));
        for (ConsoleButton button : ConsoleButton.values()) {
            int others = ~button.bit();
            releases.add(in -> new FrameInput(in.pad1() & others, in.pad2(), in.coin(), in.dip(), in.reset()));
            releases.add(in -> new FrameInput(in.pad1(), in.pad2() & others, in.coin(), in.dip(), in.reset()));
        }
        return releases;
    }

    private static FrameInput released(FrameInput input) {
        return new FrameInput(0, 0, false, input.dip(), false);
    }

    private static FrameInput withSwitches(FrameInput input, int dip) {
        return new FrameInput(input.pad1(), input.pad2(), input.coin(), dip, input.reset());
    }
}
