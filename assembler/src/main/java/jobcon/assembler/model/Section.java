package jobcon.assembler.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The unit of dead-code elimination: a block, or the top-level data from one label to the next. */
public final class Section {
    public final SourceSite site;
    public final Symbol.@Nullable BlockSymbol block;

    /** Reached through {@link ProgramBuilder#itemsOf}, so that only expansion can change a section. */
    final List<SectionItem> mutableItems = new ArrayList<>();

    final Set<SectionItem> generated = Collections.newSetFromMap(new IdentityHashMap<>(0));

    public final List<SectionItem> items = Collections.unmodifiableList(mutableItems);
    /** Whether the standard library or the assembler put it in the program, so that it is left out unless it is used. */
    public boolean library;

    /** Whether a {@code .test} stands between it and the section before, so that no table runs from one into the other. */
    public boolean followsTest;

    /** Whether it is a data block that may pass 64 KiB, because no label lies past its start. */
    public boolean anyLength;

    int revision;

    public Section(SourceSite site, Symbol.@Nullable BlockSymbol block) {
        this.site = site;
        this.block = block;
    }

    /** Whether an item is an instruction that structured flow produced. */
    public boolean isGenerated(SectionItem item) {
        return generated.contains(item);
    }

    public boolean inDataRom() {
        return block != null && block.kind == Symbol.BlockSymbol.Kind.DATA;
    }

    /** Changes each time that an edit replaces the items. */
    public int revision() {
        return revision;
    }
}
