package jobcon.vm.analysis.profile;

/** The frames from {@code first} up to but not including {@code end}. */
public record FrameRange(int first, int end) {
    public int count() {
        return end - first;
    }

    public boolean contains(int frame) {
        return frame >= first && frame < end;
    }

    /** The intersection with another range, which may be empty. */
    public FrameRange intersect(FrameRange others) {
        int from = Math.max(first, others.first);
        return new FrameRange(from, Math.max(from, Math.min(end, others.end)));
    }
}
