package jobcon.ide.shell;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import javax.swing.JFileChooser;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileNameExtensionFilter;
import jobcon.ide.kit.Host;
import jobcon.ide.kit.Panel;
import jobcon.ide.workspace.Build;
import jobcon.ide.workspace.GamePaths;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import jobcon.vm.web.WebPage;

/** Writes the game, as its text stands in the editor, to a file of the user's choosing. */
record GameExport(Host host, String what, String extension, Format format) {
    interface Format {
        void write(Path file, Cartridge cartridge) throws FileException;
    }

    static GameExport cartridge(Host host) {
        return new GameExport(host, "Cartridge", CartridgeFile.EXTENSION, CartridgeFile::write);
    }

    static GameExport webPage(Host host) {
        return new GameExport(host, "Web Page", WebPage.EXTENSION, WebPage::write);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It fails only if the project closes first.
    void start() {
        host.workspace().builds().current().thenAccept(build -> SwingUtilities.invokeLater(() -> ask(build)));
    }

    private void ask(Build build) {
        if (build.cartridge().isEmpty()) {
            host.show(Panel.PROBLEMS);
            host.error("Cannot export", "The game has errors. They are listed under Problems.");
            return;
        }
        JFileChooser chooser = new JFileChooser();
        chooser.setDialogTitle("Export " + what);
        chooser.setFileFilter(new FileNameExtensionFilter(what + "s", extension.substring(1)));
        chooser.setSelectedFile(GamePaths.outputFor(build.main(), extension).toFile());
        if (chooser.showSaveDialog(host.window()) != JFileChooser.APPROVE_OPTION) {
            return;
        }
        // With this ending it cannot replace a source.
        String chosen = chooser.getSelectedFile().toString();
        boolean hasEnding = chosen.toLowerCase(Locale.ROOT).endsWith(extension);
        Path file = Path.of(hasEnding ? chosen : chosen + extension);
        if (!Files.exists(file)
                || Dialogs.confirm(host.window(), "Export " + what, file + " exists. Replace it?", "Replace")) {
            write(file, build.cartridge().get());
        }
    }

    private void write(Path file, Cartridge cartridge) {
        try {
            format.write(file, cartridge);
            host.notice("Exported " + file);
        } catch (FileException failure) {
            host.error("Cannot export", Objects.toString(failure.getMessage()));
        }
    }
}
