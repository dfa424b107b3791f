package jobcon.vm.analysis.profile;

import java.util.ArrayList;
import java.util.List;

/** Joins the cycles of one frame into slices. */
final class FrameSliceBuilder implements CycleListener {
    private final List<FrameSlice> slices = new ArrayList<>();
    private boolean cut = true;

    List<FrameSlice> slices() {
        return List.copyOf(slices);
    }

    @Override
    public void opened(CycleCategory part, int kind) {
        cut = true;
    }

    @Override
    public void spent(CycleCategory part, int slot, int kind, int address, int start, int end) {
        int last = slices.size() - 1;
        if (cut || slices.get(last).part() != part) {
            slices.add(new FrameSlice(part, slot, part == CycleCategory.JOB ? kind : 0, address, start, end));
        } else {
            FrameSlice open = slices.get(last);
            int first = open.address() == FrameSlice.NO_ADDRESS ? address : open.address();
            slices.set(last, new FrameSlice(part, open.slot(), open.kind(), first, open.start(), end));
        }
        cut = false;
    }
}
