package jobcon.vm.player;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.TransferHandler;

/** A drag-and-drop handler that accepts the first dropped file. */
final class FileDropHandler extends TransferHandler {
    private final Consumer<File> dropped;

    FileDropHandler(Consumer<File> dropped) {
        this.dropped = dropped;
    }

    @Override
    public boolean canImport(TransferSupport transfer) {
        if (!transfer.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
            return false;
        }
        if (transfer.isDrop()) {
            // After a move, the file manager would delete the file.
            if ((transfer.getSourceDropActions() & COPY) == 0) {
                return false;
            }
            transfer.setDropAction(COPY);
        }
        return true;
    }

    @Override
    public boolean importData(TransferSupport transfer) {
        try {
            if (canImport(transfer)
                    && transfer.getTransferable().getTransferData(DataFlavor.javaFileListFlavor)
                            instanceof List<?> files
                    && !files.isEmpty()
                    && files.get(0) instanceof File file) {
                dropped.accept(file);
                return true;
            }
            return false;
        } catch (UnsupportedFlavorException | IOException withdrawn) {
            return false;
        }
    }
}
