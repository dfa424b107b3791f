package jobcon.vm.history.timeline;

import java.util.ArrayList;
import java.util.List;

/** Joins the cycles of one frame into slices. */
final class Slicer implements Ledger {
    private final List<Slice> slices = new ArrayList<>();
    private boolean cut = true;

    List<Slice> slices() {
        return List.copyOf(slices);
    }

    @Override
    public void opened(Part part, int kind) {
        cut = true;
    }

    @Override
    public void spent(Part part, int slot, int kind, int address, int start, int end) {
        int last = slices.size() - 1;
        if (cut || slices.get(last).part() != part) {
            slices.add(new Slice(part, slot, part == Part.JOB ? kind : 0, address, start, end));
        } else {
            Slice open = slices.get(last);
            int first = open.address() == Slice.NO_ADDRESS ? address : open.address();
            slices.set(last, new Slice(part, open.slot(), open.kind(), first, open.start(), end));
        }
        cut = false;
    }
}
