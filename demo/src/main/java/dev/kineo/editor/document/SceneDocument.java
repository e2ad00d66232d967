package dev.kineo.editor.document;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Folder;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The text being edited, and its tree. */
public final class SceneDocument {
    private final Schema schema;

    private final Documents documents;

    private SceneFile file;
    private String text;
    private Document parsed;
    private @Nullable Item root;
    private List<Item> items = List.of();

    private long revision;
    private long shape;

    /** The first document of a game. The others are read through {@link #documents}. */
    public SceneDocument(Schema schema, SceneFile file) {
        this(schema, file, new Documents(schema));
    }

    SceneDocument(Schema schema, SceneFile file, Documents documents) {
        this.schema = schema;
        this.file = file;
        this.documents = documents;
        text = file.text();
        parsed = read(List.of());
        documents.keep(this);
    }

    /** All documents of its game, which have one history. */
    public Documents documents() {
        return documents;
    }

    public Schema schema() {
        return schema;
    }

    public SceneFile file() {
        return file;
    }

    public String text() {
        return text;
    }

    /** The text's element tree. It is never changed, so another thread may read it. */
    public Document parsed() {
        return parsed;
    }

    /** Null while the text is not well-formed. */
    public @Nullable Item root() {
        return root;
    }

    /** The root and all in it, in document order. */
    public List<Item> items() {
        return items;
    }

    /** Rises with every change of the text or the file. */
    public long revision() {
        return revision;
    }

    /** Rises when an element comes, goes or moves. */
    public long shape() {
        return shape;
    }

    public boolean isModified() {
        return !text.equals(file.text());
    }

    /** The innermost item around an offset. */
    public Optional<Item> itemAt(int offset) {
        Item found = null;
        List<Item> level = root == null ? List.of() : List.of(root);
        int low = 0;
        int high = level.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            Item item = level.get(middle);
            if (offset < item.element.start()) {
                high = middle - 1;
            } else if (offset >= item.element.end()) {
                low = middle + 1;
            } else {
                found = item;
                level = item.children;
                low = 0;
                high = level.size() - 1;
            }
        }
        return Optional.ofNullable(found);
    }

    /** Makes all that some work applies, to other documents too, one change. If the work throws, none of it stays. */
    @CanIgnoreReturnValue
    public <T> T change(String label, Supplier<T> work) {
        requireWritable();
        return documents.history().change(label, work);
    }

    /** Applies splices whose offsets all count in the present text: a change of its own, or a step of the open one. */
    public void apply(String label, List<Splice> splices) {
        change(label, () -> {
            List<Splice> step = Splice.sorted(splices.stream()
                    .filter(splice -> !splice.removed().equals(splice.inserted()))
                    .map(splice -> new Splice(splice.start(), splice.removed(), file.encodable(splice.inserted())))
                    .toList());
            if (!step.isEmpty()) {
                documents.history().take(new History.TextStep(this, step));
            }
            return step;
        });
    }

    /** Joins the game's last change to the one before it, as for the keys of one burst of typing. */
    public void joinLastChanges() {
        documents.history().joinLastChanges();
    }

    /** What would be undone, in any document of the game. */
    public Optional<String> undoLabel() {
        return documents.history().undoLabel();
    }

    /** What would be redone. */
    public Optional<String> redoLabel() {
        return documents.history().redoLabel();
    }

    /** Undoes the game's last change, if there is one, and gives an item that it touched: of this document, if any was. */
    @CanIgnoreReturnValue
    public Optional<Item> undo() {
        return nearest(documents.history().undo());
    }

    /** Redoes the last change that was undone, in the same way. */
    @CanIgnoreReturnValue
    public Optional<Item> redo() {
        return nearest(documents.history().redo());
    }

    /** Writes the text to a file, which becomes this document's. */
    public void save(Path target) {
        Path before = file.path();
        write(target);
        documents.changed(!file.path().equals(before));
    }

    /** Writes a copy of the text. The document keeps its own file. */
    public void copyTo(Path target) {
        SceneFile unused = file.write(target, text);
    }

    /** Replaces the text, and the file as it was last read. That can be undone, unless the old or the new file is read-only. */
    public void reload(String label, SceneFile fresh, String newText) {
        boolean undoable = file.whyReadOnly().isEmpty() && fresh.whyReadOnly().isEmpty();
        boolean same = text.equals(newText);
        file = fresh;
        if (undoable) {
            apply(label, List.of(Splice.between(text, newText)));
        } else {
            documents.history().forget(this);
            splice(List.of(new Splice(0, text, newText)));
        }
        if (same || !undoable) {
            documents.changed(false);
        }
    }

    void write(Path target) {
        requireWritable();
        Path before = file.path();
        Optional<SceneDocument> replaced =
                documents.known(Folder.identity(target)).filter(other -> other != this);
        if (replaced.filter(SceneDocument::isModified).isPresent()) {
            throw new Refusal("%s has unsaved edits. Save or undo them first, or choose another name."
                    .formatted(target.getFileName()));
        }
        file = file.write(target, text);
        replaced.ifPresent(documents.history()::forget);
        if (!file.path().equals(before)) {
            movedTo(file.path());
        }
    }

    void movedTo(Path target) {
        file = file.at(target);
        parsed = read(List.of());
        documents.keep(this);
    }

    private Optional<Item> nearest(List<Item> touched) {
        return touched.stream()
                .filter(item -> item.element().source() == parsed.source())
                .findFirst()
                .or(() -> touched.stream().findFirst());
    }

    private void requireWritable() {
        if (!file.whyReadOnly().isEmpty()) {
            throw new Refusal(file.whyReadOnly());
        }
    }

    void splice(List<Splice> splices) {
        text = Splice.apply(text, splices);
        parsed = read(splices);
    }

    private Document read(List<Splice> splices) {
        Document document = Document.parse(file.path(), text, schema.unclosed(), new Diagnostics());
        ItemTreeBuilder builder = new ItemTreeBuilder(schema, items, splices);
        Element element = document.root();
        root = element == null ? null : builder.build(element, null);
        items = builder.items();
        revision++;
        documents.revised();
        shape += root == null || builder.isReshaped() ? 1 : 0;
        return document;
    }
}
