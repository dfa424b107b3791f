package jobcon.vm.core;

/** Why the machine stopped running. After any of these it can be run again. */
public enum Outcome {
    /** The frame is finished, and ready to be drawn and mixed. */
    FRAME_DONE,
    /** The step is taken, or the cycle that was asked for is reached. The frame is not finished. */
    PAUSED,
    /** A {@link Probe} has asked for it. The frame is not finished. */
    STOPPED,
    /** The program wrote DEBUG_EXIT: see {@link Machine#exitValue}. The frame is not finished. */
    EXIT,
    /** The watchdog reset the machine as the frame began: see {@link Machine#watchdogReport}. It is not finished. */
    WATCHDOG,
    /** The frame is finished, but the CPU stands still until the reset button is held: see {@link Machine#fault}. */
    FAULT
}
