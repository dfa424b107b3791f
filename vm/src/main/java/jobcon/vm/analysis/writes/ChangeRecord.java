package jobcon.vm.analysis.writes;

import jobcon.vm.engine.Moment;

/**
 * One answer to a {@link ChangeQuery}.
 *
 * @param moment just before an instruction or an interrupt; just after a reset or an edit
 */
public record ChangeRecord(Moment moment, ChangeAuthor author, StateChange change) {}
