package dev.kineo.editor.ui;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.swing.TransferHandler;

/** Takes files that are dropped or pasted on a widget. */
public abstract class FileDrop extends TransferHandler {
    protected abstract void take(List<Path> files, TransferSupport support);

    @Override
    public boolean canImport(TransferSupport support) {
        return support.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
    }

    @Override
    public final boolean importData(TransferSupport support) {
        try {
            List<?> files = (List<?>) support.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
            take(files.stream().map(file -> ((File) file).toPath()).toList(), support);
            return true;
        } catch (UnsupportedFlavorException | IOException withdrawn) {
            return false;
        }
    }
}
