package jobcon.vm.analysis.races;

import java.util.Arrays;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.analysis.races.ReferenceFlow.Kind;
import jobcon.vm.analysis.races.ReferenceFlow.Place;
import org.jspecify.annotations.Nullable;

/**
 * Taint tracking for slot numbers and job pointers: records, for each register and memory byte, the job that its value
 * refers to. Arithmetic keeps the tag, which counts only while the value still points into that job's slots.
 */
final class JobReferenceTracker {
    private final @Nullable JobLifetime[] inMemory = new JobLifetime[MemoryMap.IO];

    /** By {@link Place}. The tag of d is in those of a and b. */
    private final @Nullable JobLifetime[] inPlaces = new JobLifetime[Place.values().length];

    void clearRegisters() {
        Arrays.fill(inPlaces, Place.A.ordinal(), Place.F.ordinal() + 1, null);
    }

    void setRunning(@Nullable JobLifetime job) {
        set(Place.RUNNING_JOB, job);
    }

    void forget(int address, int length) {
        store(address, length, null);
    }

    /** Tags the result registers of {@code spawn}, {@code next} or {@code find}. */
    void setLookupResult(@Nullable JobLifetime job) {
        set(Place.A, job);
        set(Place.X, job);
        set(Place.Y, job);
    }

    /** The job that a value refers to. {@code address} is the value's address, if it is in memory. */
    @Nullable
    JobLifetime get(Place place, int address) {
        if (place == Place.MEMORY) {
            return address < MemoryMap.IO ? inMemory[address] : null;
        } else if (place == Place.D) {
            JobLifetime low = inPlaces[Place.B.ordinal()];
            return low != null ? low : inPlaces[Place.A.ordinal()];
        }
        return inPlaces[place.ordinal()];
    }

    /** Propagates the tags through an instruction that has just run, and made no memory access. */
    void propagate(ReferenceFlow flow) {
        if (flow.kind() == Kind.MOVE) {
            set(flow.to(), get(flow.from(), MemoryMap.IO));
        }
    }

    /** Propagates the tags through any instruction that has just run. */
    void propagate(ReferenceFlow flow, InstructionAccesses accesses) {
        Kind kind = flow.kind();
        if (kind == Kind.MOVE) {
            put(flow.to(), accesses.lastWrite, accesses.length, get(flow.from(), accesses.firstRead));
        } else if (kind == Kind.OVERWRITE) {
            forget(accesses.lastWrite, accesses.length);
        } else if (kind == Kind.EXCHANGE) {
            JobLifetime first = get(flow.to(), accesses.lastRead);
            put(flow.to(), accesses.lastWrite, accesses.length, get(flow.from(), accesses.firstRead));
            put(flow.from(), accesses.firstWrite, accesses.length, first);
        } else if (kind == Kind.COPY_BLOCK) {
            for (int i = 0; i < accesses.length; i++) {
                store(accesses.lastWrite + i, 1, get(Place.MEMORY, accesses.lastRead + i));
            }
        } else if (kind == Kind.RESTORE_REGISTERS) {
            clearRegisters();
        }
    }

    private void put(Place place, int address, int length, @Nullable JobLifetime job) {
        if (place == Place.MEMORY) {
            store(address, length, job);
        } else {
            set(place, job);
        }
    }

    private void store(int address, int length, @Nullable JobLifetime job) {
        int end = Math.min(address + length, MemoryMap.IO);
        if (length > 2) {
            Arrays.fill(inMemory, Math.min(address, end), end, job);
        } else if (address < end) {
            inMemory[address] = job;
            inMemory[end - 1] = job;
        }
    }

    private void set(Place place, @Nullable JobLifetime job) {
        if (place == Place.D) {
            inPlaces[Place.A.ordinal()] = job;
            inPlaces[Place.B.ordinal()] = job;
        } else {
            inPlaces[place.ordinal()] = job;
        }
    }
}
