package jobcon.assembler.layout;

import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.source.Location;

/** Where a name is used and where it is defined, in one version of the sources. */
public record NameUse(Location use, Location definition) {
    static NameUse of(ProgramBuilder.Mention mention) {
        return new NameUse(mention.site().location(), mention.symbol().site().location());
    }
}
