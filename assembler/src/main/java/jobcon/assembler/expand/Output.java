package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.List;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.Unit;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Appends labels, instructions and data to the current section: the open block, or else a section of top-level data. */
final class Output {
    private final Unit unit;
    private Symbol.@Nullable BlockName block;
    private @Nullable Section loose;
    private boolean looseHasData;
    private boolean inLibrary;
    /** The data since the last ordinary label, and since the last {@code @label}. */
    private @Nullable List<Item.Data> afterGlobal;

    private @Nullable List<Item.Data> afterLocal;
    /** The directive whose block is open and holds only declarations, such as {@code .struct}; otherwise empty. */
    private String declarationsOnly = "";

    Output(Unit unit) {
        this.unit = unit;
    }

    /** Runs the expansion of a file, which shares no section with the file around it. */
    void inFile(SourceFile file, Runnable body) {
        boolean outer = inLibrary;
        inLibrary = file.isLibrary();
        if (inLibrary != outer) {
            endLoose();
        }
        body.run();
        if (inLibrary != outer) {
            endLoose();
        }
        inLibrary = outer;
    }

    void inBlock(Symbol.BlockName opened, Runnable body) {
        Symbol.BlockName outer = block;
        endLoose();
        block = opened;
        opened.section.library = inLibrary;
        unit.sections.add(opened.section);
        body.run();
        endLoose();
        block = outer;
    }

    /** Runs a body that adds to the end of a block which has been closed. */
    void reopen(Symbol.BlockName closed, Runnable body) {
        block = closed;
        body.run();
        endRuns();
        block = null;
    }

    boolean isDeclaring() {
        return !declarationsOnly.isEmpty();
    }

    /** Runs a body in which nothing may be emitted. */
    void declaring(String directive, Runnable body) {
        String outer = declarationsOnly;
        declarationsOnly = directive;
        body.run();
        declarationsOnly = outer;
    }

    /** Refuses a statement inside a block that holds only declarations. */
    void refuseIfDeclaring(Site site) {
        if (!declarationsOnly.isEmpty()) {
            throw new Problem("block", site, site.text() + " cannot stand inside " + declarationsOnly);
        }
    }

    void label(Expr.Name<Site> name) {
        if (!name.isLocal() && looseHasData) {
            loose = null;
        }
        Symbol.Label label = new Symbol.Label(name, section(name.at()));
        afterLocal = afterLocal != null && afterLocal.isEmpty() ? afterLocal : null;
        if (name.isLocal()) {
            afterLocal = afterLocal != null ? afterLocal : new ArrayList<>(0);
            label.data = afterLocal;
        } else {
            afterGlobal = afterGlobal != null && afterGlobal.isEmpty() ? afterGlobal : new ArrayList<>(0);
            label.data = afterGlobal;
        }
        label.section.items.add(new Item.Mark(label));
        unit.names.define(label);
    }

    void code(Item.Code code) {
        refuseIfDeclaring(code.site());
        if (block == null || block.section.inDataRom()) {
            String where = block == null ? "outside any block" : "in a .data block";
            throw new Problem("block", code.site(), "an instruction cannot stand " + where)
                    .help("put it in .main, a .proc, a .job or an .interrupt");
        }
        endRuns();
        block.section.items.add(code);
    }

    void data(Item.Data data) {
        section(data.site()).items.add(data);
        looseHasData = true;
        if (afterGlobal != null) {
            afterGlobal.add(data);
        }
        if (afterLocal != null) {
            afterLocal.add(data);
        }
    }

    void align(Item.Align align) {
        endLoose();
        section(align.site()).items.add(align);
    }

    /** The section of the block that is open, if one is. */
    @Nullable
    Section openBlock() {
        return block == null ? null : block.section;
    }

    private Section section(Site site) {
        refuseIfDeclaring(site);
        if (block != null) {
            return block.section;
        }
        if (loose == null) {
            loose = new Section(site, null);
            loose.library = inLibrary;
            looseHasData = false;
            unit.sections.add(loose);
        }
        return loose;
    }

    private void endLoose() {
        loose = null;
        endRuns();
    }

    /** Ends the runs of data that the preceding labels cover, as an instruction does. */
    void endRuns() {
        afterGlobal = null;
        afterLocal = null;
    }
}
