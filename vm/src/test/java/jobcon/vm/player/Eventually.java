package jobcon.vm.player;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Waits for another thread to make an assertion true. */
public final class Eventually {
    private static final long PATIENCE_SECONDS = 30;

    private Eventually() {}

    public interface Assertion {
        void check() throws Exception;
    }

    public static void eventually(Assertion assertion) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (true) {
            try {
                assertion.check();
                return;
            } catch (AssertionError | Exception notYet) {
                if (System.nanoTime() - deadline > 0) {
                    throw new AssertionError("it never came true", notYet);
                }
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        }
    }
}
