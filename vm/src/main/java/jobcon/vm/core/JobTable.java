package jobcon.vm.core;

import java.util.Arrays;
import jobcon.spec.cart.JobKind;
import jobcon.spec.cart.JobOrder;
import jobcon.spec.machine.JobSlots;

/**
 * Records which job is in each slot. The per-kind lists are ranges of one queue, sorted by kind and then by when the
 * job joined that kind, so each kind's active list is followed by its standby list.
 */
final class JobTable {
    private final int[] owners = new int[JobSlots.COUNT];

    // The following arrays are valid only at a job's first slot.
    private final int[] widths = new int[JobSlots.COUNT];
    private final int[] kinds = new int[JobSlots.COUNT];
    private final int[] groups = new int[JobSlots.COUNT];
    private final boolean[] standby = new boolean[JobSlots.COUNT];
    final int[] sleeps = new int[JobSlots.COUNT];

    private final int[] queue = new int[JobSlots.COUNT];
    private final JobIndex index = new JobIndex();
    private int jobs;

    void reset() {
        Arrays.fill(owners, JobSlots.NONE);
        jobs = 0;
        index.clear();
    }

    /** The first slot of the job in a slot; {@link JobSlots#NONE} if it is free, or there is no such slot. */
    int owner(int slot) {
        return slot < JobSlots.COUNT ? owners[slot] : JobSlots.NONE;
    }

    boolean isJob(int slot) {
        return owners[slot] == slot;
    }

    boolean isActive(int slot) {
        return isJob(slot) && !standby[slot];
    }

    int sprites(int job) {
        return JobSlots.hasSprite(job) ? widths[job] : 0;
    }

    int kind(int job) {
        return kinds[job];
    }

    boolean inGroup(int job, int mask) {
        return (groups[job] & mask) != 0;
    }

    /** The first job at or after a slot, or {@link JobSlots#NONE}. */
    int nextJob(int from) {
        return index.nextJob(from);
    }

    int nextOfKind(int from, int kind) {
        return index.nextOfKind(from, kind);
    }

    int nextInGroup(int from, int mask) {
        return index.nextInGroup(from, mask);
    }

    boolean isFree(int first, int width) {
        for (int slot = first; slot < first + width; slot++) {
            if (slot >= JobSlots.COUNT || owners[slot] != JobSlots.NONE) {
                return false;
            }
        }
        return true;
    }

    void add(int job, int width, JobKind kind) {
        Arrays.fill(owners, job, job + width, job);
        widths[job] = width;
        join(job, kind);
    }

    void changeKind(int job, JobKind kind) {
        leave(job);
        join(job, kind);
    }

    void remove(int job) {
        leave(job);
        Arrays.fill(owners, job, job + widths[job], JobSlots.NONE);
    }

    /** Makes every job active, and lists them all in the order of a pass. Returns the number of jobs. */
    int activate(JobOrder order, int[] into) {
        Arrays.fill(standby, false);
        if (order == JobOrder.KIND) {
            System.arraycopy(queue, 0, into, 0, jobs);
        } else {
            for (int slot = 0, listed = 0; listed < jobs; slot++) {
                if (isJob(slot)) {
                    into[listed++] = slot;
                }
            }
        }
        return jobs;
    }

    int count(int kind) {
        int count = 0;
        for (int i = 0; i < jobs; i++) {
            count += kinds[queue[i]] == kind ? 1 : 0;
        }
        return count;
    }

    int head(int kind, boolean ofStandby) {
        return search(0, 1, kind, ofStandby);
    }

    int tail(int kind, boolean ofStandby) {
        return search(jobs - 1, -1, kind, ofStandby);
    }

    /** The job after this one in its list. */
    int successor(int job) {
        return search(position(job) + 1, 1, kinds[job], standby[job]);
    }

    void transfer(StateStream stream) {
        stream.numbers(owners, JobSlots.NONE);
        stream.numbers(widths, JobSlots.MAX_SPRITES_PER_JOB);
        stream.numbers(kinds, JobSlots.KINDS - 1);
        stream.numbers(groups, 0xFF);
        stream.numbers(sleeps, 0xFFFF);
        for (int slot = 0; slot < JobSlots.COUNT; slot++) {
            standby[slot] = stream.flag(standby[slot]);
        }
        stream.numbers(queue, JobSlots.COUNT - 1);
        jobs = stream.number(jobs, JobSlots.COUNT);
        stream.require(!stream.loading() || consistent(), "slots that do not match their jobs");
        if (stream.loading()) {
            index.clear();
            for (int i = 0; i < jobs; i++) {
                toggleInIndex(queue[i]);
            }
        }
    }

    /** Whether the jobs in the queue own exactly the slots that are taken. */
    private boolean consistent() {
        int[] expected = new int[JobSlots.COUNT];
        Arrays.fill(expected, JobSlots.NONE);
        for (int i = 0; i < jobs; i++) {
            int job = queue[i];
            for (int slot = job; slot < job + widths[job]; slot++) {
                if (slot >= JobSlots.COUNT || expected[slot] != JobSlots.NONE) {
                    return false;
                }
                expected[slot] = job;
            }
            if (widths[job] == 0) {
                return false;
            }
        }
        return Arrays.equals(expected, owners);
    }

    private int search(int from, int direction, int kind, boolean ofStandby) {
        for (int i = from; i >= 0 && i < jobs; i += direction) {
            if (kinds[queue[i]] == kind && standby[queue[i]] == ofStandby) {
                return queue[i];
            }
        }
        return JobSlots.NONE;
    }

    private void join(int job, JobKind kind) {
        kinds[job] = kind.id();
        groups[job] = kind.group();
        sleeps[job] = 0;
        standby[job] = true;
        toggleInIndex(job);
        int at = jobs++;
        for (; at > 0 && kinds[queue[at - 1]] > kind.id(); at--) {
            queue[at] = queue[at - 1];
        }
        queue[at] = job;
    }

    private void leave(int job) {
        toggleInIndex(job);
        int at = position(job);
        jobs--;
        System.arraycopy(queue, at + 1, queue, at, jobs - at);
    }

    private void toggleInIndex(int job) {
        index.toggle(job, kinds[job], groups[job]);
    }

    private int position(int job) {
        int at = 0;
        while (queue[at] != job) {
            at++;
        }
        return at;
    }
}
