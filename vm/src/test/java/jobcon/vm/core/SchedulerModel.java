package jobcon.vm.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import jobcon.spec.cart.JobOrder;
import jobcon.spec.isa.Operation;

/** A reference model of the scheduler, written from the manual's page on jobs with plain lists. It shares no code with the machine. */
final class SchedulerModel {
    static final int NONE = 0xFF;

    /** One line of a job's script. A command that returns a slot logs that slot. */
    record Command(Operation operation, int first, int second) {}

    /** A job logs its slot and kind before each command, and repeats its script, which ends with a yield. */
    record Kind(int sprites, int group, List<Command> script) {}

    private static final class Job {
        int slot;
        int width;
        int kind;
        int line;
        int skip;
    }

    final List<Integer> log = new ArrayList<>();
    final List<List<Integer>> active = new ArrayList<>();
    final List<List<Integer>> standby = new ArrayList<>();

    private final List<Kind> kinds;
    private final JobOrder order;
    private final Job[] slots = new Job[256];
    private int pause;

    SchedulerModel(List<Kind> kinds, JobOrder order) {
        this.kinds = kinds;
        this.order = order;
        for (int i = 0; i < kinds.size(); i++) {
            active.add(new ArrayList<>());
            standby.add(new ArrayList<>());
        }
    }

    void dispatch() {
        List<Integer> pass = new ArrayList<>();
        for (int kind = 0; kind < kinds.size(); kind++) {
            active.get(kind).addAll(standby.get(kind));
            standby.get(kind).clear();
            pass.addAll(active.get(kind));
        }
        if (order == JobOrder.SLOT) {
            pass.sort(null);
        }
        for (int slot : pass) {
            Job job = slots[slot];
            if (job == null || !active.get(job.kind).contains(slot) || inGroup(job, pause)) {
                continue;
            }
            if (job.skip > 0) {
                job.skip--;
            } else {
                takeTurn(job);
            }
        }
    }

    private void takeTurn(Job job) {
        while (slots[job.slot] == job) {
            List<Command> script = kinds.get(job.kind).script();
            Command command = script.get(job.line);
            job.line = (job.line + 1) % script.size();
            log.add(job.slot);
            log.add(job.kind);
            switch (command.operation()) {
                case YIELD, SLEEP -> {
                    job.skip = Math.max(command.first(), 1) - 1;
                    return;
                }
                case EXIT -> kill(job);
                case BECOME -> become(job, command.first());
                default -> run(command);
            }
        }
    }

    /** The commands that need no turn. */
    void run(Command command) {
        int first = command.first();
        int second = command.second();
        switch (command.operation()) {
            case SPAWN -> log.add(kinds.get(first).sprites() == 0 ? spawn(first, 0, 15) : spawn(first, 16, 79));
            case SPAWN_AT -> log.add(spawn(first, second, second));
            case BECOME_AT -> become(slots[second], first);
            case KILL -> kill(slots[first]);
            case KILL_GROUP ->
                jobs().filter(job -> inGroup(job, first)).toList().forEach(this::kill);
            case NEXT -> next(second, jobs());
            case NEXT_KIND -> next(second, jobs().filter(job -> job.kind == first));
            case NEXT_GROUP -> next(second, jobs().filter(job -> inGroup(job, first)));
            case FIND -> log.add(slots[first] == null ? NONE : slots[first].slot);
            case MOV -> pause = first;
            default -> throw new IllegalArgumentException(command.toString());
        }
    }

    private int spawn(int kind, int lowest, int highest) {
        int width = Math.max(1, kinds.get(kind).sprites());
        for (int slot = lowest; slot <= highest && slot + width <= 80; slot++) {
            if (Arrays.stream(slots, slot, slot + width).allMatch(Objects::isNull)) {
                Job job = new Job();
                job.slot = slot;
                job.width = width;
                Arrays.fill(slots, slot, slot + width, job);
                become(job, kind);
                return slot;
            }
        }
        return NONE;
    }

    private void become(Job job, int kind) {
        if (job != null) {
            unlist(job);
            job.kind = kind;
            job.line = 0;
            job.skip = 0;
            standby.get(kind).add(job.slot);
        }
    }

    private void kill(Job job) {
        if (job != null) {
            unlist(job);
            Arrays.fill(slots, job.slot, job.slot + job.width, null);
        }
    }

    private void next(int above, Stream<Job> jobs) {
        log.add(jobs.map(job -> job.slot)
                .filter(slot -> above == NONE || slot > above)
                .findFirst()
                .orElse(NONE));
    }

    private void unlist(Job job) {
        active.get(job.kind).remove((Integer) job.slot);
        standby.get(job.kind).remove((Integer) job.slot);
    }

    private Stream<Job> jobs() {
        return Arrays.stream(slots).filter(Objects::nonNull).distinct();
    }

    private boolean inGroup(Job job, int mask) {
        return (kinds.get(job.kind).group() & mask) != 0;
    }
}
