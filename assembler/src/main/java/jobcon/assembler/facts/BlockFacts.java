package jobcon.assembler.facts;

import java.util.OptionalInt;
import jobcon.assembler.source.Location;

/**
 * The results of static analysis for a job, proc, interrupt handler or main, including everything that it calls.
 *
 * @param stack the proved stack depth in bytes: a job's maximum, what calling a proc adds (with the return address), or
 *     what main or a handler pushes. Empty if no bound is proved
 * @param systemStack the most bytes that system procs, this block included, put on the dispatcher's stack
 * @param needs the registers that a proc reads before it writes them
 * @param changes the registers that a proc may not preserve
 */
public record BlockFacts(
        String name,
        Location definition,
        OptionalInt stack,
        int systemStack,
        boolean mayYield,
        boolean returns,
        RegisterSet needs,
        RegisterSet changes) {}
