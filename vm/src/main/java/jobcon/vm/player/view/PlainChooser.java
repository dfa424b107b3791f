package jobcon.vm.player.view;

import java.io.File;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import javax.swing.plaf.basic.BasicHTML;

/** Asks for a file, and shows every name as it stands. */
public class PlainChooser extends JFileChooser {
    private static final String ZERO_WIDTH_SPACE = "\u200B";

    public PlainChooser(File folder) {
        super(folder);
    }

    /** Lists the files of one kind. */
    @SuppressWarnings("this-escape") // Setting a filter touches nothing of a subclass.
    public PlainChooser(File folder, String kind, String... endings) {
        this(folder);
        setFileFilter(new FileNameExtensionFilter(kind, endings));
    }

    /** Swing would draw a name that starts with an HTML tag as a page. */
    @Override
    public String getName(File file) {
        String name = super.getName(file);
        return BasicHTML.isHTMLString(name) ? ZERO_WIDTH_SPACE + name : name;
    }
}
