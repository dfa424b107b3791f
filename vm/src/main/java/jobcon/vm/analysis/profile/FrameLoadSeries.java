package jobcon.vm.analysis.profile;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** An immutable series of {@link FrameLoad}s, one for each frame of a range. */
public final class FrameLoadSeries {
    public static final FrameLoadSeries NONE = new FrameLoadSeries(0, List.of());

    private final FrameRange frames;
    private final List<ProfileChunk> chunks;
    private final int overruns;

    FrameLoadSeries(int first, List<ProfileChunk> chunks) {
        this.chunks = List.copyOf(chunks);
        frames = new FrameRange(
                first,
                chunks.isEmpty()
                        ? first
                        : chunks.get(chunks.size() - 1).frames().end());
        overruns = chunks.stream().mapToInt(ProfileChunk::overruns).sum();
    }

    public FrameRange frames() {
        return frames;
    }

    /** @param frame one of {@link #frames} */
    public FrameLoad at(int frame) {
        return chunkOf(frame).load(frame);
    }

    public int overruns() {
        return overruns;
    }

    /** The nearest overrun after a frame or, with a direction of -1, before it. */
    public OptionalInt nextOverrun(int frame, int direction) {
        int from = direction > 0 ? Math.max(frame + 1, frames.first()) : Math.min(frame, frames.end()) - 1;
        return IntStream.iterate(from, frames::contains, each -> each + direction)
                .filter(each -> at(each).overrun())
                .findFirst();
    }

    /** The first overrun in a range or, if there is none, the busiest frame. */
    public OptionalInt worst(FrameRange among) {
        FrameRange known = among.intersect(frames);
        int worst = -1;
        int most = -1;
        for (int frame = known.first(); frame < known.end(); frame++) {
            FrameLoad load = at(frame);
            if (load.overrun()) {
                return OptionalInt.of(frame);
            } else if (load.busy() > most) {
                most = load.busy();
                worst = frame;
            }
        }
        return worst < 0 ? OptionalInt.empty() : OptionalInt.of(worst);
    }

    /** The interrupt handlers that had not returned as a frame began; 0 for a frame that is not known. */
    int openHandlers(int frame) {
        return frames.contains(frame) ? chunkOf(frame).openHandlers(frame) : 0;
    }

    private ProfileChunk chunkOf(int frame) {
        return chunks.get((frame - frames.first()) / ProfileChunk.FRAMES);
    }
}
