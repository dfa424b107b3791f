package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.List;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Appends labels, instructions and data to the current section: the open block, or else a section of top-level data. */
final class SectionEmitter {
    private final ProgramBuilder program;
    private final BlockRecorder blocks;
    private Symbol.@Nullable BlockSymbol block;
    private @Nullable Section topLevelSection;
    private boolean topLevelHasData;
    private boolean inLibrary;
    private boolean afterTest;
    /** The data since the last ordinary label, and since the last {@code @label}. */
    private @Nullable List<SectionItem.Data> afterGlobal;

    private @Nullable List<SectionItem.Data> afterLocal;
    /** The directive whose block is open and holds only declarations, such as {@code .struct}; otherwise empty. */
    private String declarationsOnly = "";

    SectionEmitter(ProgramBuilder program, BlockRecorder blocks) {
        this.blocks = blocks;
        this.program = program;
    }

    /** Runs the expansion of a file, which shares no section with the file around it. */
    void inFile(SourceFile file, Runnable body) {
        boolean outer = inLibrary;
        inLibrary = file.isLibrary();
        if (inLibrary != outer) {
            endTopLevelSection();
        }
        body.run();
        if (inLibrary != outer) {
            endTopLevelSection();
        }
        inLibrary = outer;
    }

    void inBlock(Symbol.BlockSymbol opened, Runnable body) {
        Symbol.BlockSymbol outer = block;
        endTopLevelSection();
        block = opened;
        opened.section.library = inLibrary;
        program.sections.add(opened.section);
        body.run();
        endTopLevelSection();
        block = outer;
    }

    /** Runs a body that adds to the end of a block which has been closed. */
    void reopen(Symbol.BlockSymbol closed, Runnable body) {
        endRuns();
        block = closed;
        body.run();
        endRuns();
        block = null;
    }

    /** Notes a {@code .test}, whose own section comes later. */
    void skipTest() {
        afterTest = true;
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
    void refuseIfDeclaring(SourceSite site) {
        if (!declarationsOnly.isEmpty()) {
            throw new Problem("block", site, site.text() + " cannot stand inside " + declarationsOnly);
        }
    }

    void label(Expr.Name<SourceSite> name) {
        if (!name.isLocal() && topLevelHasData) {
            topLevelSection = null;
        }
        Symbol.Label label = blocks.declare(new Symbol.Label(name, section(name.at())), Symbol.Label.class);
        afterLocal = afterLocal != null && afterLocal.isEmpty() ? afterLocal : null;
        if (name.isLocal()) {
            afterLocal = afterLocal != null ? afterLocal : new ArrayList<>(0);
            label.data = afterLocal;
        } else {
            afterGlobal = afterGlobal != null && afterGlobal.isEmpty() ? afterGlobal : new ArrayList<>(0);
            label.data = afterGlobal;
        }
        program.itemsOf(label.section).add(new SectionItem.LabelDefinition(label));
        program.symbols.define(label);
    }

    boolean acceptsCode() {
        return block != null && !block.section.inDataRom() && !isDeclaring();
    }

    /** Appends an instruction, or a statement that becomes instructions. */
    void code(SectionItem code) {
        refuseIfDeclaring(code.site());
        if (block == null || block.section.inDataRom()) {
            String where = block == null ? "outside any block" : "in a .data block";
            throw new Problem("block", code.site(), "an instruction cannot stand " + where)
                    .help("put it in .main, a .proc, a .job or an .interrupt");
        }
        endRuns();
        program.itemsOf(block.section).add(code);
    }

    void data(SectionItem.Data data) {
        program.itemsOf(section(data.site())).add(data);
        topLevelHasData = true;
        if (afterGlobal != null) {
            afterGlobal.add(data);
        }
        if (afterLocal != null) {
            afterLocal.add(data);
        }
    }

    void align(SectionItem.Align align) {
        endTopLevelSection();
        program.itemsOf(section(align.site())).add(align);
    }

    /** The section of the block that is open, if one is. */
    @Nullable
    Section openBlock() {
        return block == null ? null : block.section;
    }

    private Section section(SourceSite site) {
        refuseIfDeclaring(site);
        if (block != null) {
            return block.section;
        }
        if (topLevelSection == null) {
            topLevelSection = new Section(site, null);
            topLevelSection.library = inLibrary;
            topLevelSection.followsTest = afterTest;
            afterTest = false;
            topLevelHasData = false;
            program.sections.add(topLevelSection);
        }
        return topLevelSection;
    }

    private void endTopLevelSection() {
        topLevelSection = null;
        endRuns();
    }

    /** Ends the runs of data that the preceding labels cover, as an instruction does. */
    void endRuns() {
        afterGlobal = null;
        afterLocal = null;
    }
}
