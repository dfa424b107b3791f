package jobcon.ide.service.language;

import java.util.List;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.ide.workspace.Place;

/**
 * A definition in an outline or a list of symbols. Main and the handlers count as procs.
 *
 * @param detail a few words to show beside the name: {@code sprite job}, {@code byte[4]}, {@code = 60}
 * @param lastLine the line of its {@code .end}, if it is a block
 */
public record Heading(
        String name, SymbolIndex.Kind kind, String detail, Place place, int lastLine, List<Heading> children) {
    Heading withChildren(List<Heading> others) {
        return new Heading(name, kind, detail, place, lastLine, others);
    }
}
