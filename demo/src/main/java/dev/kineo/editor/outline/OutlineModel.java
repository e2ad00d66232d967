package dev.kineo.editor.outline;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.names.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import javax.swing.event.TreeModelEvent;
import javax.swing.event.TreeModelListener;
import javax.swing.tree.TreeModel;
import javax.swing.tree.TreePath;
import org.jspecify.annotations.Nullable;

/**
 * The document's items, or those that a filter lets through, as Swing's tree wants them. It changes only in
 * {@link #rebuild}, since the tree still asks for its old rows after an edit.
 */
final class OutlineModel implements TreeModel {
    private final SceneDocument document;
    private final List<TreeModelListener> listeners = new ArrayList<>();
    private final Map<Item, List<Item>> filtered = new HashMap<>();
    private final Map<Item, List<Item>> held = new HashMap<>();
    private final Map<Item, Integer> indexes = new HashMap<>();
    private @Nullable Item root;

    OutlineModel(SceneDocument document) {
        this.document = document;
    }

    static TreePath pathOf(Item item) {
        Item parent = item.parent();
        return parent == null ? new TreePath(item) : pathOf(parent).pathByAddingChild(item);
    }

    /** Follows the document. A filter keeps the items that it matches, their ancestors and all that they hold. */
    void rebuild(String filter) {
        filtered.clear();
        indexes.clear();
        held.clear();
        root = document.root();
        document.items().stream()
                .filter(item -> !item.children().isEmpty())
                .forEach(item -> held.put(item, item.children()));
        if (root != null && !filter.isEmpty()) {
            sift(root, filter);
        }
        TreeModelEvent event = new TreeModelEvent(this, root == null ? null : new TreePath(root));
        List.copyOf(listeners).forEach(listener -> listener.treeStructureChanged(event));
    }

    /** The items that are shown only for what they hold. */
    List<Item> leadingToMatches() {
        return filtered.entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
    }

    boolean shows(Item item) {
        return item.lineage().allMatch(link -> link.parent() == null || getIndexOfChild(link.parent(), link) >= 0);
    }

    List<Item> children(Object parent) {
        return filtered.getOrDefault((Item) parent, held.getOrDefault((Item) parent, List.of()));
    }

    @Override
    public @Nullable Object getRoot() {
        return root;
    }

    @Override
    public Object getChild(Object parent, int index) {
        return children(parent).get(index);
    }

    @Override
    public int getChildCount(Object parent) {
        return children(parent).size();
    }

    @Override
    public boolean isLeaf(Object node) {
        return children(node).isEmpty();
    }

    /** The tree asks this for every row that it paints, so the answers are kept. */
    @Override
    public int getIndexOfChild(@Nullable Object parent, @Nullable Object child) {
        if (parent == null || !(child instanceof Item item)) {
            return -1;
        }
        List<Item> children = children(parent);
        if (!children.isEmpty() && !indexes.containsKey(children.get(0))) {
            IntStream.range(0, children.size()).forEach(index -> indexes.put(children.get(index), index));
        }
        return indexes.getOrDefault(item, -1);
    }

    @Override
    public void valueForPathChanged(TreePath path, Object newValue) {
        throw new UnsupportedOperationException("names are edited among the properties");
    }

    @Override
    public void addTreeModelListener(TreeModelListener listener) {
        listeners.add(listener);
    }

    @Override
    public void removeTreeModelListener(TreeModelListener listener) {
        listeners.remove(listener);
    }

    private boolean sift(Item item, String filter) {
        if (item.parent() != null
                && (item.title() + " " + Summary.of(item))
                        .toLowerCase(Locale.ROOT)
                        .contains(filter.toLowerCase(Locale.ROOT))) {
            return true;
        }
        List<Item> kept =
                item.children().stream().filter(child -> sift(child, filter)).toList();
        filtered.put(item, kept);
        return !kept.isEmpty();
    }
}
