package dev.kineo.editor.document;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The changes to all documents of a game, in one list, so that a change of several files is one undo. */
public final class History {
    private final Deque<Change> done = new ArrayDeque<>();
    private final Deque<Change> undone = new ArrayDeque<>();
    private final Documents documents;
    private @Nullable Change open;

    History(Documents documents) {
        this.documents = documents;
    }

    /** Makes all that some work does to any of the documents one change. If the work throws, none of it stays. */
    @CanIgnoreReturnValue
    public <T> T change(String label, Supplier<T> work) {
        if (open != null) {
            return work.get();
        }
        Change change = new Change(label, new ArrayList<>(), new LinkedHashMap<>());
        open = change;
        try {
            T result = work.get();
            if (change.hasEffect()) {
                done.push(change);
                undone.clear();
            }
            return result;
        } catch (RuntimeException refused) {
            take(change.backwards(), Step::undo, Step::redo);
            throw refused;
        } finally {
            open = null;
            if (!change.steps.isEmpty()) {
                tell(change);
            }
        }
    }

    /** Joins the last change to the one before it, as for the keys of one burst of typing. */
    public void joinLastChanges() {
        if (done.size() > 1) {
            Change last = done.pop();
            done.element().steps.addAll(last.steps);
            last.before.forEach(done.element().before::putIfAbsent);
        }
    }

    /** Whether an undo or a redo may yet change a document. */
    public boolean isTouched(SceneDocument document) {
        return Stream.concat(done.stream(), undone.stream()).anyMatch(change -> change.before.containsKey(document));
    }

    /** What would be undone. */
    public Optional<String> undoLabel() {
        return Optional.ofNullable(done.peek()).map(Change::label);
    }

    /** What would be redone. */
    public Optional<String> redoLabel() {
        return Optional.ofNullable(undone.peek()).map(Change::label);
    }

    /** Undoes the last change, if there is one, and gives an item of each document that it touched. */
    @CanIgnoreReturnValue
    public List<Item> undo() {
        Change change = done.peek();
        if (change == null) {
            return List.of();
        }
        take(change.backwards(), Step::undo, Step::redo);
        undone.push(done.pop());
        tell(change);
        return touched(change.steps, Splice::inverse);
    }

    /** Redoes the last change that was undone, if there is one, and gives an item of each document that it touched. */
    @CanIgnoreReturnValue
    public List<Item> redo() {
        Change change = undone.peek();
        if (change == null) {
            return List.of();
        }
        take(change.steps, Step::redo, Step::undo);
        done.push(undone.pop());
        tell(change);
        return touched(change.backwards(), splices -> splices);
    }

    /** Takes a step of the open change. */
    void take(Step step) {
        Change change = Objects.requireNonNull(open);
        if (step instanceof TextStep text) {
            change.before.putIfAbsent(text.document, text.document.text());
        }
        step.redo();
        change.steps.add(step);
    }

    /** A document has changed in a way that cannot be undone, so no change of it can be any more. */
    void forget(SceneDocument document) {
        if (isTouched(document)) {
            done.clear();
            undone.clear();
        }
    }

    /** Takes all steps or none: if one on disk is refused, those before it are taken back. */
    private static void take(List<Step> steps, Consumer<Step> forth, Consumer<Step> back) {
        for (int i = 0; i < steps.size(); i++) {
            try {
                forth.accept(steps.get(i));
            } catch (Refusal refused) {
                for (int taken = i - 1; taken >= 0; taken--) {
                    back.accept(steps.get(taken));
                }
                throw refused;
            }
        }
    }

    private void tell(Change change) {
        if (change.steps.stream()
                .anyMatch(step -> step instanceof FileSteps.Moving || step instanceof FileSteps.WithScenes)) {
            // Or else the files on disk would name what is no longer there. One that fails shows as unsaved.
            documents.writeAll(change.before.keySet());
        }
        documents.changed(change.steps.stream().anyMatch(Step::isOnDisk));
    }

    /** The steps begin with the one that was taken last, whose offsets still hold. */
    private static List<Item> touched(List<Step> steps, UnaryOperator<List<Splice>> taken) {
        Map<SceneDocument, Splice> last = new LinkedHashMap<>();
        for (Step step : steps) {
            if (step instanceof TextStep text) {
                last.putIfAbsent(text.document, taken.apply(text.splices).get(0));
            }
        }
        List<Item> items = new ArrayList<>();
        last.forEach((document, splice) -> document.itemAt(
                        splice.start() + Math.max(0, splice.inserted().indexOf('<')))
                .or(() -> Optional.ofNullable(document.root()))
                .ifPresent(items::add));
        return items;
    }

    /** A part of a change. */
    interface Step {
        void redo();

        void undo();

        default boolean isOnDisk() {
            return this instanceof FileSteps.FileStep;
        }
    }

    /** Changes no document, but tells of the change that it is a part of. */
    record Notifying(Runnable onRedo, Runnable onUndo) implements Step {
        @Override
        public void redo() {
            onRedo.run();
        }

        @Override
        public void undo() {
            onUndo.run();
        }
    }

    record TextStep(SceneDocument document, List<Splice> splices) implements Step {
        @Override
        public void redo() {
            document.splice(splices);
        }

        @Override
        public void undo() {
            document.splice(Splice.inverse(splices));
        }
    }

    /** @param before the documents that it touches and, while it is open, the text that each had */
    private record Change(String label, List<Step> steps, Map<SceneDocument, String> before) {
        boolean hasEffect() {
            boolean effect = steps.stream().anyMatch(Step::isOnDisk)
                    || before.entrySet().stream()
                            .anyMatch(entry -> !entry.getKey().text().equals(entry.getValue()));
            // Each would hold a whole copy of a text for as long as the history lasts.
            before.replaceAll((document, text) -> "");
            return effect;
        }

        List<Step> backwards() {
            List<Step> reversed = new ArrayList<>(steps);
            Collections.reverse(reversed);
            return reversed;
        }
    }
}
