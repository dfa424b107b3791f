package jobcon.vm.engine;

import java.util.concurrent.TimeUnit;

/** Real time, in nanoseconds from no particular moment. */
public interface Clock {
    Clock SYSTEM = new Clock() {
        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public void sleepUntil(long deadline) throws InterruptedException {
            // Unlike parking, sleeping asks Windows for its fine timer.
            TimeUnit.NANOSECONDS.sleep(deadline - nanos());
        }
    };

    long nanos();

    /** May wake early or late. */
    void sleepUntil(long deadline) throws InterruptedException;
}
