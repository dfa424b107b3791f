package jobcon.vm.player;

import java.io.File;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import javax.swing.plaf.basic.BasicHTML;

/** Asks for a cartridge or a source. */
final class GameChooser extends JFileChooser {
    private static final String ZERO_WIDTH_SPACE = "\u200B";

    GameChooser(File folder) {
        super(folder);
        setFileFilter(new FileNameExtensionFilter("Cartridges and sources", "cart", "asm"));
    }

    /** Swing would draw a name that starts with an HTML tag as a page. */
    @Override
    public String getName(File file) {
        String name = super.getName(file);
        return BasicHTML.isHTMLString(name) ? ZERO_WIDTH_SPACE + name : name;
    }
}
