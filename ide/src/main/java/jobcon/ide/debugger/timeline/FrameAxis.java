package jobcon.ide.debugger.timeline;

import jobcon.vm.analysis.profile.FrameRange;

/** Maps between frame numbers and x positions. */
record FrameAxis(FrameRange frames, int width) {
    private static final int FEWEST_FRAMES = 30;

    int xOf(int frame) {
        return (int) Math.floorDiv((long) (frame - frames.first()) * width, Math.max(1, frames.count()));
    }

    /** The frames that a column of pixels stands for: always at least one. */
    FrameRange at(int x) {
        int column = Math.max(0, Math.min(x, width - 1));
        int first = firstFrom(column);
        int end = firstFrom(column + 1);
        return new FrameRange(Math.min(first, end - 1), end);
    }

    /** The frames of two columns and of all columns between them. */
    FrameRange between(int x, int otherX) {
        return new FrameRange(
                at(Math.min(x, otherX)).first(), at(Math.max(x, otherX)).end());
    }

    /** The range after zooming by a factor, with the frame at {@code x} staying in place. */
    FrameRange zoomed(int x, double factor, FrameRange all) {
        int count = (int) Math.min(all.count(), Math.max(FEWEST_FRAMES, Math.round(frames.count() * factor)));
        int first = at(x).first() - (int) ((long) count * x / width);
        return placed(first, count, all);
    }

    /** Scrolls a range to centre a frame, unless the range already contains the frame. */
    static FrameRange showing(int frame, FrameRange shown, FrameRange all) {
        int count = Math.min(shown.count(), all.count());
        return placed(shown.contains(frame) ? shown.first() : frame - count / 2, count, all);
    }

    private static FrameRange placed(int first, int count, FrameRange all) {
        int from = Math.max(all.first(), Math.min(first, all.end() - count));
        return new FrameRange(from, from + count);
    }

    private int firstFrom(int x) {
        return frames.first() + (int) (((long) x * frames.count() + width - 1) / Math.max(1, width));
    }
}
