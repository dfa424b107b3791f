package jobcon.assembler.prove.cfg;

import jobcon.assembler.model.SourceSite;
import jobcon.assembler.syntax.Expr;

/** A possible target of a jump, or a kind that a job may become.
 * @param written where the program names it
 * @param value its address or kind id */
record JumpDestination(Expr<SourceSite> written, int value) {}
