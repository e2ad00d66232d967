package dev.kineo.editor.outline;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.session.Reparenting;
import dev.kineo.editor.session.Session;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JTree;
import javax.swing.TransferHandler;

/** Lets the selected rows be dragged to any place where the schema allows them. */
final class Rearranging extends TransferHandler {
    private final Session session;
    private final OutlineModel model;
    private List<Item> dragged = List.of();

    Rearranging(Session session, OutlineModel model) {
        this.session = session;
        this.model = model;
    }

    @Override
    public int getSourceActions(JComponent source) {
        return MOVE;
    }

    @Override
    public boolean canImport(TransferSupport support) {
        return support.isDrop()
                && ((JTree.DropLocation) support.getDropLocation()).getPath() != null
                && Edits.canMove(dragged, parentAt(support));
    }

    @Override
    public boolean importData(TransferSupport support) {
        if (!canImport(support)) {
            return false;
        }
        Item parent = parentAt(support);
        List<Item> shown = model.children(parent);
        int row = ((JTree.DropLocation) support.getDropLocation()).getChildIndex();
        int index = row < 0 || row >= shown.size()
                ? parent.children().size()
                : parent.children().indexOf(shown.get(row));
        session.attempt(() -> session.select(new Reparenting(session).move(dragged, parent, index)));
        return true;
    }

    @Override
    protected Transferable createTransferable(JComponent source) {
        dragged = session.selection();
        return new StringSelection(session.edits().copy(dragged));
    }

    @Override
    protected void exportDone(JComponent source, Transferable data, int action) {
        dragged = List.of();
    }

    private static Item parentAt(TransferSupport support) {
        return (Item) ((JTree.DropLocation) support.getDropLocation()).getPath().getLastPathComponent();
    }
}
