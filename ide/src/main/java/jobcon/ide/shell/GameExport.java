package jobcon.ide.shell;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import javax.swing.JFileChooser;
import javax.swing.SwingUtilities;
import jobcon.ide.kit.Dialogs;
import jobcon.ide.kit.Host;
import jobcon.ide.kit.Panel;
import jobcon.ide.workspace.Build;
import jobcon.ide.workspace.GamePaths;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import jobcon.vm.player.view.PlainChooser;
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
        File suggested =
                GamePaths.outputFor(build.main(), extension).toAbsolutePath().toFile();
        JFileChooser chooser = new PlainChooser(suggested, what + "s", extension.substring(1));
        chooser.setDialogTitle("Export " + what);
        chooser.setSelectedFile(suggested);
        if (chooser.showSaveDialog(host.window()) != JFileChooser.APPROVE_OPTION) {
            return;
        }
        // With this ending it cannot replace a source.
        String chosen = chooser.getSelectedFile().toString();
        boolean hasEnding = chosen.toLowerCase(Locale.ROOT).endsWith(extension);
        try {
            confirmAndWrite(
                    Path.of(hasEnding ? chosen : chosen + extension),
                    build.cartridge().get());
        } catch (InvalidPathException unfit) {
            host.error("Cannot export", "This cannot be a file's name: " + unfit.getReason());
        }
    }

    private void confirmAndWrite(Path file, Cartridge cartridge) {
        if (!Files.exists(file)
                || Dialogs.confirm(host.window(), "Export " + what, file + " exists. Replace it?", "Replace")) {
            write(file, cartridge);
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
