package jobcon.vm.history.timeline;

import jobcon.spec.machine.Timing;

/**
 * The cycles of one finished frame.
 *
 * @param overrun the program did not get to wait in it
 */
public record Load(int jobs, int interrupts, int main, boolean overrun) {
    public int busy() {
        return jobs + interrupts + main;
    }

    public int idle() {
        return Timing.CYCLES_PER_FRAME - busy();
    }
}
