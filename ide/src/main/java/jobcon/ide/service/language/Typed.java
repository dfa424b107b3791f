package jobcon.ide.service.language;

import java.util.List;

/**
 * The edits and caret position that result from a key press.
 *
 * @param changes last first, so that they can be applied in order
 * @param caret its offset after the changes
 */
public record Typed(List<Change> changes, int caret) {}
