package jobcon.ide.service.language;

import java.util.List;

/**
 * What a key does to a text.
 *
 * @param changes last first, so that they can be applied in order
 * @param caret its offset after the changes
 */
public record Typed(List<Change> changes, int caret) {}
