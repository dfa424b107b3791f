package jobcon.vm.history.timeline;

import jobcon.spec.machine.Timing;

/**
 * The cycle totals of one finished frame.
 *
 * @param overrun whether the program never got to wait in the frame
 */
public record Load(int jobs, int interrupts, int main, boolean overrun) {
    public int busy() {
        return jobs + interrupts + main;
    }

    public int idle() {
        return Timing.CYCLES_PER_FRAME - busy();
    }
}
