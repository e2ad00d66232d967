package dev.kineo;

import com.artemis.BaseSystem;
import com.artemis.Component;
import dev.kineo.load.internal.Entry;
import dev.kineo.load.internal.Vocabulary;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The modules of one game, and all that they have registered. */
final class Modules {
    final List<BaseSystem> systems = new ArrayList<>();

    /** What is done to the game as it is built, in order. */
    final List<Entry<Consumer<Kineo>>> installations = new ArrayList<>();

    /** The controls that Java has defined, once there is a game. */
    Set<String> gameControls = Set.of();

    private final Map<Claim, String> claims = new HashMap<>();
    private final List<KineoModule> added;
    private @Nullable Vocabulary vocabulary;
    private @Nullable List<Absent> absent;

    /** A game with none beyond the core registers nothing until it reads a file, and so starts sooner. */
    Modules(List<KineoModule> added) {
        this.added = inOrder(added);
        if (!added.isEmpty()) {
            vocabulary = register();
        }
    }

    /** Whether a module is part of Kineo. A game's own may share its jar or its package, but not both. */
    static boolean isOwn(KineoModule module) {
        return module.getClass().getName().startsWith("dev.kineo.")
                && Objects.equals(
                        module.getClass().getProtectionDomain().getCodeSource(),
                        Modules.class.getProtectionDomain().getCodeSource());
    }

    Vocabulary vocabulary() {
        if (vocabulary == null) {
            vocabulary = register();
        }
        return vocabulary;
    }

    void install(Kineo game) {
        for (Entry<Consumer<Kineo>> step : installations) {
            blaming(step.module(), () -> step.value().accept(game));
        }
    }

    /** Refuses a component that needs a module which this game lacks. */
    void requireFor(Class<? extends Component> type) {
        KineoModule.Needs needs = type.getAnnotation(KineoModule.Needs.class);
        if (needs != null && added.stream().noneMatch(needs.value()::isInstance)) {
            throw new IllegalArgumentException("a %s does nothing without its module; build the game with(new %s())"
                    .formatted(type.getSimpleName(), needs.value().getName()));
        }
    }

    void claim(KineoModule module, String what, String name) {
        String earlier = claims.putIfAbsent(Claim.of(what, name), module.name());
        if (earlier != null) {
            throw new Refusal(Vocabulary.clash(earlier, module.name(), what, name), null);
        }
    }

    private Vocabulary register() {
        Vocabulary filled = new Vocabulary(this::cure);
        filled.gameControls = () -> gameControls;
        List<KineoModule> all = new ArrayList<>(List.of(
                new ActionsModule(),
                new MachinesModule(),
                new ControlsModule(),
                new ExpressionsModule(),
                new PicturesModule(),
                new SoundModule(),
                new TextModule(),
                new ScenesModule()));
        all.addAll(added);
        all.forEach(module -> register(module, filled));
        return filled;
    }

    private void register(KineoModule module, Vocabulary into) {
        Registry registry = new Registry(module, this, into);
        blaming(module.name(), () -> module.register(registry));
        registry.close();
    }

    private static void blaming(String module, Runnable work) {
        try {
            work.run();
        } catch (Refusal named) {
            throw named;
        } catch (IllegalArgumentException refused) {
            throw new Refusal(
                    "the module %s cannot be added: %s".formatted(Diagnostics.quote(module), refused.getMessage()),
                    refused);
        } catch (RuntimeException | LinkageError failed) {
            throw new Refusal(Entry.failure(module, failed), failed);
        }
    }

    /** As they were given, but each after those that it needs. */
    private static List<KineoModule> inOrder(List<KineoModule> given) {
        List<KineoModule> waiting = new ArrayList<>(given.stream().distinct().toList());
        Map<String, KineoModule> named = new HashMap<>();
        for (KineoModule module : waiting) {
            blaming(module.getClass().getName(), () -> {
                Objects.requireNonNull(module.name(), "its name");
                Objects.requireNonNull(module.needs(), "what it needs");
            });
            KineoModule earlier = named.putIfAbsent(module.name(), module);
            if (earlier != null) {
                throw new Refusal(
                        earlier.getClass() == module.getClass()
                                ? "the module %s is added twice; add it once"
                                        .formatted(Diagnostics.quote(module.name()))
                                : "the modules %s and %s are both called %s; leave one of them out"
                                        .formatted(
                                                earlier.getClass().getName(),
                                                module.getClass().getName(),
                                                Diagnostics.quote(module.name())),
                        null);
            }
            for (Class<? extends KineoModule> needed : module.needs()) {
                if (given.stream().noneMatch(needed::isInstance)) {
                    throw new Refusal(
                            "the module %s needs the module %s; add that too"
                                    .formatted(Diagnostics.quote(module.name()), needed.getName()),
                            null);
                }
            }
        }
        List<KineoModule> ordered = new ArrayList<>();
        while (!waiting.isEmpty()) {
            // Modules that need each other keep the order in which they were given.
            KineoModule next = waiting.stream()
                    .filter(module -> module.needs().stream()
                            .noneMatch(needed -> waiting.stream().anyMatch(needed::isInstance)))
                    .findFirst()
                    .orElse(waiting.get(0));
            waiting.remove(next);
            ordered.add(next);
        }
        return ordered;
    }

    /** Which module on the class path would add a name. They are looked at only once a scene has a fault. */
    private Optional<String> cure(String what, String name) {
        if (absent == null) {
            absent = findAbsent();
        }
        return absent.stream()
                .filter(module -> module.names.contains(Claim.of(what, name)))
                .findFirst()
                .map(module -> "it comes with the module %s, so build the game with(new %s())%s"
                        .formatted(
                                Diagnostics.quote(module.module.name()),
                                module.module.getClass().getName(),
                                isOwn(module.module) ? " or with(Kit.all())" : ""));
    }

    private List<Absent> findAbsent() {
        List<Absent> found = new ArrayList<>();
        try {
            for (KineoModule module : ServiceLoader.load(KineoModule.class, Modules.class.getClassLoader())) {
                if (added.stream().noneMatch(module.getClass()::isInstance)) {
                    found.add(new Absent(module, namesOf(module)));
                }
            }
        } catch (ServiceConfigurationError | Refusal | LoadException broken) {
            // The game does not use that module, and the scene's own fault is still reported, with the usual cure.
        }
        return found;
    }

    private static Set<Claim> namesOf(KineoModule module) {
        Modules trial = new Modules(List.of());
        Vocabulary vocabulary = new Vocabulary((what, name) -> Optional.empty());
        trial.register(module, vocabulary);
        Set<Claim> names = new HashSet<>(trial.claims.keySet());
        vocabulary.properties.keySet().forEach(name -> names.add(Claim.of("attribute", name)));
        vocabulary.resources.forEach(
                type -> type.value().extensions().forEach(extension -> names.add(Claim.of("extension", extension))));
        for (Entry<Function<Set<String>, Document>> file : vocabulary.kinds) {
            Objects.requireNonNull(file.value().apply(Set.of()).root())
                    .children()
                    .forEach(kind -> names.add(Claim.of(kind.name(), kind.value("id"))));
        }
        return names;
    }

    /** XML takes names in any letter case, so they clash in any. */
    private record Claim(String what, String name) {
        static Claim of(String what, String name) {
            return new Claim(what, name.toLowerCase(Locale.ROOT));
        }
    }

    private record Absent(KineoModule module, Set<Claim> names) {}

    /** A message that names its module already. */
    private static final class Refusal extends IllegalArgumentException {
        Refusal(String message, @Nullable Throwable cause) {
            super(message, cause);
        }
    }
}
