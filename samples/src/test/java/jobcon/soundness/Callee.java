package jobcon.soundness;

/**
 * What callers are told of a generated proc.
 *
 * @param needs the registers and flags that it takes as inputs
 * @param arguments the bytes that its caller pushes for it
 * @param stack the bytes of a job's stack that a call takes
 * @param ifCarryClear a register that it sets only when it returns with C clear, or ""
 */
record Callee(
        String name,
        Owner owner,
        int needs,
        int arguments,
        int stack,
        boolean switches,
        Known atReturn,
        String ifCarryClear) {}
