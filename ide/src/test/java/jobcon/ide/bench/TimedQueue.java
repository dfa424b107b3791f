package jobcon.ide.bench;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times each event by the event thread's own CPU time, which other work on the computer hardly moves. */
final class TimedQueue extends EventQueue {
    private static final long SAMPLE_NANOS = TimeUnit.MILLISECONDS.toNanos(4);
    private static final int FRAMES_NAMED = 3;

    /** {@code where} is the code in which the thread was most often seen; empty for a quick event. */
    record Event(double millis, String where) {}

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Queue<Event> timings = new ConcurrentLinkedQueue<>();
    private final Queue<String> sightings = new ConcurrentLinkedQueue<>();
    private volatile @Nullable Thread busy;
    private volatile long busySince;

    TimedQueue() {
        Thread sampler = new Thread(this::sample, "event sampler");
        sampler.setDaemon(true);
        sampler.start();
    }

    /** The events since the last call, the quickest first. */
    List<Event> take() {
        return Stream.generate(timings::poll)
                .takeWhile(Objects::nonNull)
                .sorted(Comparator.comparingDouble(Event::millis))
                .toList();
    }

    @Override
    protected void dispatchEvent(AWTEvent event) {
        sightings.clear();
        busySince = System.nanoTime();
        busy = Thread.currentThread();
        long start = threads.getCurrentThreadCpuTime();
        super.dispatchEvent(event);
        long used = threads.getCurrentThreadCpuTime() - start;
        busy = null;
        String where =
                sightings.stream()
                        .collect(Collectors.groupingBy(place -> place, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .max(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .orElse("");
        timings.add(new Event(used / 1e6, where));
    }

    private void sample() {
        while (true) {
            LockSupport.parkNanos(SAMPLE_NANOS);
            Thread thread = busy;
            if (thread != null && System.nanoTime() - busySince > SAMPLE_NANOS) {
                sightings.add(describe(thread.getStackTrace()));
            }
        }
    }

    /** The innermost methods of Jobcon and of its editor library. */
    private static String describe(StackTraceElement[] stack) {
        String ours = methods(stack, "jobcon.", FRAMES_NAMED);
        return ours.isEmpty() ? methods(stack, "org.fife.", 1) + " " + methods(stack, "javax.swing.", 1) : ours;
    }

    private static String methods(StackTraceElement[] stack, String prefix, int most) {
        return Stream.of(stack)
                .filter(frame -> frame.getClassName().startsWith(prefix))
                .filter(frame -> !frame.getClassName().equals(TimedQueue.class.getName()))
                .limit(most)
                .map(frame -> frame.getClassName().replaceFirst(".*\\.", "") + "." + frame.getMethodName())
                .collect(Collectors.joining(" < "));
    }
}
