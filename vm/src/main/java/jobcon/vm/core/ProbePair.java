package jobcon.vm.core;

/** Passes each event to two probes. */
record ProbePair(ExecutionProbe first, ExecutionProbe second) implements ExecutionProbe {

    @Override
    public void before(int pc) {
        first.before(pc);
        second.before(pc);
    }

    @Override
    public void after() {
        first.after();
        second.after();
    }

    @Override
    public void reads(int address, int length) {
        first.reads(address, length);
        second.reads(address, length);
    }

    @Override
    public void writes(int address, int length) {
        first.writes(address, length);
        second.writes(address, length);
    }

    @Override
    public void ran(InstructionTrace batch) {
        first.ran(batch);
        second.ran(batch);
    }

    @Override
    public void interruptBegins() {
        first.interruptBegins();
        second.interruptBegins();
    }

    @Override
    public boolean seesTurns() {
        return first.seesTurns() || second.seesTurns();
    }

    @Override
    public void turnBegins(int slot) {
        first.turnBegins(slot);
        second.turnBegins(slot);
    }

    @Override
    public void turnEnded(int slot) {
        first.turnEnded(slot);
        second.turnEnded(slot);
    }

    @Override
    public void jobStarted(int slot) {
        first.jobStarted(slot);
        second.jobStarted(slot);
    }

    @Override
    public void jobBecomes(int slot, int kind) {
        first.jobBecomes(slot, kind);
        second.jobBecomes(slot, kind);
    }

    @Override
    public void jobEnds(int slot) {
        first.jobEnds(slot);
        second.jobEnds(slot);
    }

    @Override
    public void wasReset() {
        first.wasReset();
        second.wasReset();
    }

    @Override
    public void waited(int cycles) {
        first.waited(cycles);
        second.waited(cycles);
    }

    @Override
    public void spawnFailed() {
        first.spawnFailed();
        second.spawnFailed();
    }
}
