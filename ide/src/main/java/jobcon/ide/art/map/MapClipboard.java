package jobcon.ide.art.map;

import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.TransferHandler;
import jobcon.assembler.asset.map.MapGrid;

/** The map editor's clipboard handler. It copies the selection as CSV, and pasted tiles become the brush. */
@SuppressWarnings("serial")
final class MapClipboard extends TransferHandler {
    private final MapEditorModel model;
    private final Consumer<MapGrid> pasted;

    MapClipboard(MapEditorModel model, Consumer<MapGrid> pasted) {
        this.model = model;
        this.pasted = pasted;
    }

    @Override
    public void exportToClipboard(JComponent source, Clipboard clipboard, int action) {
        model.painter().selected().filter(block -> model.canPaint()).ifPresent(block -> {
            clipboard.setContents(
                    new StringSelection(TileStamps.toText(block, model.layer().numbering())), null);
            if (action == MOVE) {
                model.painter().eraseSelected();
            }
        });
    }

    @Override
    public boolean importData(TransferSupport offer) {
        try {
            String text = (String) offer.getTransferable().getTransferData(DataFlavor.stringFlavor);
            if (model.canPaint()) {
                TileStamps.fromText(text, model.layer().numbering()).ifPresent(pasted);
            }
            return true;
        } catch (UnsupportedFlavorException | IOException notText) {
            return false;
        }
    }
}
