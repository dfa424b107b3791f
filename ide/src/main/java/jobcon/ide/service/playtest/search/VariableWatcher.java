package jobcon.ide.service.playtest.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.Machine;

/** Notices the values of variables, and the numbers of jobs of each kind, that one machine has not had before. */
final class VariableWatcher {
    private static final int BUCKETS = 256;

    private final Machine machine;
    private final int[] addresses;
    private final int[] masks;
    private final int[] values;
    private final BitSet seen = new BitSet(Sample.Feature.COUNT);
    private final List<Sample.Feature> features = new ArrayList<>();

    VariableWatcher(Machine machine, ProgramFacts program) {
        this.machine = machine;
        addresses = program.variables.stream()
                .mapToInt(ProgramFacts.Variable::address)
                .toArray();
        masks = program.variables.stream().mapToInt(ProgramFacts.Variable::mask).toArray();
        values = new int[addresses.length];
    }

    void restored() {
        Arrays.setAll(values, this::read);
    }

    /** As of the last update. */
    int value(int variable) {
        return values[variable];
    }

    /** Returns what is new. */
    List<Sample.Feature> update(JobCensus jobs, Evidence evidence) {
        for (int variable = 0; variable < values.length; variable++) {
            int value = read(variable);
            if (value != values[variable]) {
                evidence.changed.set(variable);
                if (value == values[variable] + 1) {
                    evidence.incremented.set(variable);
                }
                if (value > 1) {
                    evidence.beyondOne.set(variable);
                }
                values[variable] = value;
                note(variable * BUCKETS + Keys.bucket(value), variable);
            }
        }
        for (int i = 0; i < jobs.size(); i++) {
            int kind = jobs.kind(i);
            note((ProgramFacts.MAX_VARIABLES + kind) * BUCKETS + jobs.count(kind), Task.NO_COUNTER);
        }
        return CodeProbe.drain(features);
    }

    private void note(int id, int variable) {
        if (!seen.get(id)) {
            seen.set(id);
            features.add(new Sample.Feature(id, variable));
        }
    }

    private int read(int variable) {
        int address = addresses[variable];
        return (address < MemoryMap.IO ? machine.memory().ramWordAt(address) : machine.peekWord(address))
                & masks[variable];
    }
}
