package dev.kineo.load.internal;

import dev.kineo.action.Action;
import dev.kineo.expr.internal.Library;
import dev.kineo.load.ResourceType;
import dev.kineo.load.SceneElement;
import dev.kineo.load.SectionReader;
import dev.kineo.load.Translator;
import dev.kineo.load.WrittenElement;
import dev.kineo.machine.Section;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Property;
import dev.kineo.text.TextShaper;
import dev.kineo.xml.Diagnostic;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.Place;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Fragment;
import dev.kineo.xml.internal.Providers;
import dev.kineo.xml.internal.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a game's modules have added to the scene format. The registry fills it; after that it is only read. */
public final class Vocabulary {
    public final Map<String, Entry<Function<SceneElement, ? extends Action>>> actions = new HashMap<>();
    public final Map<String, Entry<Function<SceneElement, ? extends Effect>>> effects = new HashMap<>();
    public final Map<String, Entry<Function<SceneElement, Section>>> triggers = new HashMap<>();
    public final Map<String, Entry<Function<SceneElement, ? extends Effect>>> attributes = new LinkedHashMap<>();

    /** The readers that a builder was given. Unlike a module's, they get every name resolved, and never a faulty element. */
    public final Map<String, SectionReader> sections = new HashMap<>();

    /** Those that can be written. */
    public final Map<String, Property> properties = new LinkedHashMap<>();

    /** Those that can be read of one object by itself, which include the above. */
    public final Map<String, Property> readable = new LinkedHashMap<>();

    /** In the order in which they are asked: the last module's first. */
    public final List<Entry<ResourceType<?>>> resources = new ArrayList<>();

    /** The modules' schema fragments and files of kinds. They are read only when a scene is. */
    public final List<Entry<Supplier<Fragment>>> fragments = new ArrayList<>();

    public final List<Entry<Function<Set<String>, Document>>> kinds = new ArrayList<>();

    public final List<Entry<Consumer<List<WrittenElement>>>> checks = new ArrayList<>();
    public final List<Entry<Function<List<WrittenElement>, Map<String, Place>>>> texts = new ArrayList<>();
    public final Library library = new Library();
    public final Providers providers;
    /** The controls that Java has defined by now, which every scene may name. */
    public Supplier<Set<String>> gameControls = Set::of;

    /** Null in a game that cannot be translated. */
    public @Nullable Translator translator;

    private @Nullable TextShaper shaper;

    public Vocabulary(Providers providers) {
        this.providers = providers;
    }

    /**
     * Reads the schema.
     *
     * @throws LoadException if a module's fragment or kinds are faulty
     */
    public Schema readSchema() {
        List<Fragment> all = new ArrayList<>(List.of(
                new Fragment(Document.builtIn(Loader.class, "scene.schema.xml", Schema.UNCLOSED), "", true, Set.of())));
        fragments.forEach(fragment -> all.add(fragment.value().get()));
        List<Schema.FileType> fileTypes = new ArrayList<>();
        resources.forEach(type -> fileTypes.add(
                0, new Schema.FileType(type.value().type(), type.value().extensions())));
        return Schema.of(all, fileTypes, this::readKinds);
    }

    /** What checks measure text with, if the class path has any. They share it, since it holds whole fonts outside the heap. */
    public synchronized @Nullable TextShaper shaper() {
        shaper = shaper == null ? TextShaper.find().orElse(null) : shaper;
        return shaper;
    }

    /** The elements that have a reader. */
    public Set<String> elements() {
        return Stream.of(actions, effects, triggers)
                .flatMap(readers -> readers.keySet().stream())
                .collect(Collectors.toSet());
    }

    /** What messages call a class of resource. */
    public String nameOf(Class<?> type) {
        String name = type.getSimpleName().toLowerCase(Locale.ROOT);
        for (Entry<ResourceType<?>> entry : resources) {
            name = entry.value().type().isAssignableFrom(type) ? entry.value().name() : name;
        }
        return name;
    }

    private List<Document> readKinds(Set<String> unclosed) {
        Map<String, String> owners = new HashMap<>();
        List<Document> documents = new ArrayList<>();
        for (Entry<Function<Set<String>, Document>> file : kinds) {
            Document document = file.value().apply(unclosed);
            for (Element kind : Objects.requireNonNull(document.root()).children()) {
                String earlier = kind.name().equals("kind") ? owners.put(kind.value("id"), file.module()) : null;
                if (earlier != null) {
                    throw new LoadException(List.of(kind.spot()
                            .diagnostic(
                                    Diagnostic.Severity.ERROR,
                                    clash(earlier, file.module(), "kind", kind.value("id")))));
                }
            }
            documents.add(document);
        }
        return documents;
    }

    /** The message for two modules that claim one name. */
    public static String clash(String first, String second, String what, String name) {
        return "the modules %s and %s both add the %s %s; leave one of them out"
                .formatted(Diagnostics.quote(first), Diagnostics.quote(second), what, Diagnostics.quote(name));
    }
}
