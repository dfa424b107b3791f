package jobcon.assembler.prove;

import jobcon.assembler.model.Site;
import jobcon.assembler.syntax.Expr;

/**
 * A place that a jump may go to, or a kind that a job may become.
 *
 * @param written where the program names it
 * @param value its address or kind id
 */
record Destination(Expr<Site> written, int value) {}
