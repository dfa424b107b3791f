package jobcon.spec.machine;

/** The state of a job slot, in the order of the values of JOB_STATE. */
public enum SlotState {
    FREE("no job"),
    STANDBY("a job whose next turn is in a later pass"),
    ACTIVE("a job that takes turns"),
    SLEEPING("an active job with passes left to skip"),
    PAUSED("an active job whose group is in JOB_PAUSE"),
    RUNNING("the job whose turn it is"),
    HELD("a further sprite of a job in a lower slot");

    private final String help;

    SlotState(String help) {
        this.help = help;
    }

    public String help() {
        return help;
    }
}
