package jobcon.vm.history.timeline;

/** The frames from {@code first} up to but not including {@code end}. */
public record Frames(int first, int end) {
    public int count() {
        return end - first;
    }

    public boolean contains(int frame) {
        return frame >= first && frame < end;
    }

    /** The intersection with another range, which may be empty. */
    public Frames within(Frames others) {
        int from = Math.max(first, others.first);
        return new Frames(from, Math.max(from, Math.min(end, others.end)));
    }
}
