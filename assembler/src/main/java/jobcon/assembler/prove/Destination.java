package jobcon.assembler.prove;

import jobcon.assembler.model.Site;
import jobcon.assembler.syntax.Expr;

/** A possible target of a jump, or a kind that a job may become.
 * @param written where the program names it
 * @param value its address or kind id */
record Destination(Expr<Site> written, int value) {}
