package jobcon.spec.machine;

/** Why the machine last started, in the order of the values of RESET_CAUSE. */
public enum ResetCause {
    POWER("power-on"),
    WATCHDOG("the watchdog ran out"),
    PROGRAM("the program wrote RESET"),
    BUTTON("the player pressed reset");

    private final String help;

    ResetCause(String help) {
        this.help = help;
    }

    public String help() {
        return help;
    }
}
