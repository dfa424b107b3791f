package jobcon.soundness;

/** The ways in which a run can show that a program should have been refused. */
enum Breach {
    /** It overflowed or underflowed a stack, or ran into something that is not code. */
    STACK_FAULT,
    DEEPER_THAN_PROVED,
    DEPENDS_ON_POISON,
    HANG,
    WORK_AREA_FAULT
}
