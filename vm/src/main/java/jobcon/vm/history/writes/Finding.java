package jobcon.vm.history.writes;

import jobcon.vm.history.Moment;

/**
 * One answer to a {@link Question}.
 *
 * @param moment just before an instruction or an interrupt; just after a reset or an edit
 */
public record Finding(Moment moment, Author author, Deed deed) {}
