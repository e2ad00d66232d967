package dev.kineo.editor.preview;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.Splice;
import dev.kineo.editor.document.Tags;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Role;
import dev.kineo.xml.internal.Schema;
import dev.kineo.xml.internal.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A copy of a scene's text, changed for showing. Every object has an id in it, by which its entity is found. */
final class PreviewText {
    /** The id of the instance that stands for the kind in focus. */
    static final String SAMPLE = "_sample";

    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{M}\\p{N}_.-]+");

    /** By the offset of each object in the original, the name of its entity. */
    final Map<Integer, String> names = new HashMap<>();

    private final String original;
    private final Markup markup;
    private final Focus focus;

    private final List<Splice> splices = new ArrayList<>();
    private final Set<String> ids = new HashSet<>();

    /** Nothing runs in it, so every object stands where the file puts it. */
    PreviewText(Document document, Schema schema, Focus focus) {
        this.focus = focus;

        original = document.source().text();
        markup = new Markup(original);
        visit(Item.tree(Objects.requireNonNull(document.root()), schema), "");
    }

    String text() {
        return Splice.apply(original, splices);
    }

    /** The text without what some errors point at, or null if that would not help. */
    static @Nullable String without(List<Diagnostic> errors, Document document) {
        Source source = document.source();
        Set<Splice> cuts = new HashSet<>();
        for (Diagnostic error : errors) {
            if (error.file().equals(source.file())) {
                cut(document, source.offset(error.line(), error.column())).ifPresent(cuts::add);
            }
        }
        if (cuts.isEmpty() && document.root() != null) {
            document.root().children().stream()
                    .filter(child -> child.name().equals(Tags.INCLUDE))
                    .forEach(include -> cuts.add(Splice.replace(source, include.start(), include.end(), "")));
        }
        List<Splice> apart = new ArrayList<>();
        for (Splice cut :
                cuts.stream().sorted(Comparator.comparingInt(Splice::start)).toList()) {
            if (apart.isEmpty() || apart.get(apart.size() - 1).end() <= cut.start()) {
                apart.add(cut);
            }
        }
        return apart.isEmpty() ? null : Splice.apply(source.text(), apart);
    }

    private static Optional<Splice> cut(Document document, int offset) {
        List<Element> path = document.pathTo(offset);
        if (path.isEmpty()) {
            return Optional.empty();
        }
        Element element = path.get(path.size() - 1);
        return element.attributes().stream()
                .filter(attribute -> attribute.start() <= offset && offset < attribute.end())
                .map(attribute -> Splice.replace(document.source(), attribute.start(), attribute.end(), ""))
                .findFirst()
                .or(() -> Optional.of(Splice.replace(document.source(), element.start(), element.end(), ""))
                        .filter(cut -> path.size() > 1));
    }

    /** The prefix is null inside a kind that has no sample. */
    private void visit(Item item, @Nullable String prefix) {
        int start = item.element().start();
        String inner = prefix;
        if (item.is(Tags.KIND)) {
            inner = start == focus.kind() ? addSample(item) + "/" : null;
        } else if (item.is(Tags.OBJECT) && prefix != null) {
            String id = item.id();
            if (!ID.matcher(id).matches() || !ids.add(prefix + id)) {
                id = "_at" + start;
                splices.add(markup.set(item, Tags.ID, id));
            }
            names.put(start, prefix + id);
            if (start == focus.machine() && !focus.state().isEmpty()) {
                splices.add(markup.set(item, Tags.FIRST_STATE, focus.state()));
            }
        }
        if (start == focus.machine() && !focus.run().isEmpty()) {
            splices.add(Splice.insert(item.element().contentEnd(), focus.run()));
        }
        for (Item child : item.children()) {
            Optional<Item> fade = item.isMachine()
                            && child.is(Role.RUN)
                            && (start != focus.machine() || focus.run().isEmpty())
                    ? openingFade(child)
                    : Optional.empty();
            if (fade.isPresent()) {
                splices.add(markup.replace(
                        fade.get().element().end(), child.element().contentEnd(), ""));
            } else if (item.is(Role.ENTRY) || child.is(Role.TIMER) || child.is(Role.RUN)) {
                splices.add(
                        markup.replace(child.element().start(), child.element().end(), ""));
            } else {
                visit(child, inner);
            }
        }
    }

    /** The fade that a run begins with, after any delay. It changes nothing while time stands, and {@link OpeningFades} needs it. */
    private static Optional<Item> openingFade(Item run) {
        return run.children().stream()
                .filter(action -> !action.is(Role.DELAY))
                .findFirst()
                .filter(action -> action.type() != null
                        && action.type().footprint().changes().equals(List.of("@al"))
                        && !Set.of("", "0").contains(action.value("tm")));
    }

    private String addSample(Item kind) {
        String state = kind.element().start() == focus.machine() ? focus.state() : "";
        Map<String, String> sample = Map.of(
                Tags.ID, SAMPLE, Tags.OF_KIND, kind.id(), Tags.FIRST_STATE, state, "x", "0", "y", "0", "z", "1e9");
        splices.add(Splice.insert(kind.element().end(), Markup.element(Tags.OBJECT, sample)));
        names.put(kind.element().start(), SAMPLE);
        return SAMPLE;
    }
}
