package dev.kineo.editor.document;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Schema;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The text being edited, its tree, and its history. */
public final class SceneDocument {
    private final Schema schema;
    private final List<Runnable> listeners = new ArrayList<>();
    private final Deque<Change> done = new ArrayDeque<>();
    private final Deque<Change> undone = new ArrayDeque<>();

    private SceneFile file;
    private String text;
    private Document parsed;
    private @Nullable Item root;
    private List<Item> items = List.of();
    private @Nullable Change open;
    private long revision;
    private long shape;

    public SceneDocument(Schema schema, SceneFile file) {
        this.schema = schema;
        this.file = file;
        text = file.text();
        parsed = read(List.of());
    }

    /** Puts another file in the place of this one, with no history. */
    public void open(SceneFile other) {
        file = other;
        done.clear();
        undone.clear();
        splice(List.of(new Splice(0, text, other.text())));
        changed();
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

    /** Called after each change, undo, redo, save and opening. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Makes all that some work applies one change. If the work throws, none of it stays. */
    @CanIgnoreReturnValue
    public <T> T change(String label, Supplier<T> work) {
        if (open != null) {
            return work.get();
        }
        requireWritable();
        Change change = new Change(label, new ArrayList<>());
        String before = text;
        open = change;
        try {
            T result = work.get();
            if (!text.equals(before)) {
                done.push(change);
                undone.clear();
            }
            return result;
        } catch (RuntimeException refused) {
            revert(change);
            throw refused;
        } finally {
            open = null;
            if (!change.steps.isEmpty()) {
                changed();
            }
        }
    }

    /** Applies splices whose offsets all count in the present text: a change of its own, or a step of the open one. */
    public void apply(String label, List<Splice> splices) {
        change(label, () -> {
            List<Splice> step = Splice.sorted(splices.stream()
                    .filter(splice -> !splice.removed().equals(splice.inserted()))
                    .map(splice -> new Splice(splice.start(), splice.removed(), file.encodable(splice.inserted())))
                    .toList());
            if (!step.isEmpty()) {
                splice(step);
                Objects.requireNonNull(open).steps.add(step);
            }
            return step;
        });
    }

    /** Joins the last change to the one before it, as for the keys of one burst of typing. */
    public void joinLastChanges() {
        if (done.size() > 1) {
            Change last = done.pop();
            done.element().steps.addAll(last.steps);
        }
    }

    /** What would be undone. */
    public Optional<String> undoLabel() {
        return Optional.ofNullable(done.peek()).map(Change::label);
    }

    /** What would be redone. */
    public Optional<String> redoLabel() {
        return Optional.ofNullable(undone.peek()).map(Change::label);
    }

    /** Undoes the last change, if there is one, and gives the item that it touched. */
    @CanIgnoreReturnValue
    public Optional<Item> undo() {
        Change change = done.poll();
        if (change == null) {
            return Optional.empty();
        }
        undone.push(change);
        revert(change);
        changed();
        return touchedBy(Splice.inverse(change.steps.get(0)).get(0));
    }

    /** Redoes the last change that was undone, if there is one, and gives the item that it touched. */
    @CanIgnoreReturnValue
    public Optional<Item> redo() {
        Change change = undone.poll();
        if (change == null) {
            return Optional.empty();
        }
        done.push(change);
        change.steps.forEach(this::splice);
        changed();
        return touchedBy(change.steps.get(change.steps.size() - 1).get(0));
    }

    /** Writes the text, and goes on with that file. */
    public void save(Path target) {
        requireWritable();
        file = file.write(target, text);
        parsed = read(List.of());
        changed();
    }

    /** Takes up what is on disk now. Unless the file has become read-only, that can be undone, so no edit is lost. */
    public void reload() {
        SceneFile fresh = SceneFile.open(file.path());
        if (!file.whyReadOnly().isEmpty() || !fresh.whyReadOnly().isEmpty()) {
            open(fresh);
        } else {
            file = fresh;
            apply("Reload", List.of(Splice.between(text, fresh.text())));
            changed();
        }
    }

    private void requireWritable() {
        if (!file.whyReadOnly().isEmpty()) {
            throw new Refusal(file.whyReadOnly());
        }
    }

    private Optional<Item> touchedBy(Splice splice) {
        return itemAt(splice.start() + Math.max(0, splice.inserted().indexOf('<')));
    }

    private void revert(Change change) {
        for (int i = change.steps.size() - 1; i >= 0; i--) {
            splice(Splice.inverse(change.steps.get(i)));
        }
    }

    private void splice(List<Splice> splices) {
        text = Splice.apply(text, splices);
        parsed = read(splices);
    }

    private Document read(List<Splice> splices) {
        Document document = Document.parse(file.path(), text, schema.unclosed(), new Diagnostics());
        Regrowth regrowth = new Regrowth(schema, items, splices);
        Element element = document.root();
        root = element == null ? null : regrowth.grow(element, null);
        items = regrowth.grown();
        revision++;
        shape += root == null || regrowth.isReshaped() ? 1 : 0;
        return document;
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }

    private record Change(String label, List<List<Splice>> steps) {}
}
