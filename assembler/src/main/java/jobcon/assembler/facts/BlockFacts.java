package jobcon.assembler.facts;

import java.util.OptionalInt;
import jobcon.assembler.source.Location;

/**
 * What the proofs know of a job, proc, handler or main, with all that it calls.
 *
 * @param stack a job's proved bound; what a proc costs a job, its call included; what main or a handler pushes. None
 *     if no bound is proved
 * @param systemStack the most bytes that system procs, itself included, put on the dispatcher's stack
 * @param needs what a proc reads before it sets it
 * @param changes what a proc may not give back as it was
 */
public record BlockFacts(
        String name,
        Location definition,
        OptionalInt stack,
        int systemStack,
        boolean mayYield,
        boolean returns,
        Registers needs,
        Registers changes) {}
