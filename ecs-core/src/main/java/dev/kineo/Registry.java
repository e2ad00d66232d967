package dev.kineo;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.Action;
import dev.kineo.action.Task;
import dev.kineo.draw.ComponentPainter;
import dev.kineo.draw.InspectorPainter;
import dev.kineo.draw.internal.Painting;
import dev.kineo.draw.internal.Paintings;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.Call;
import dev.kineo.expr.internal.ExpressionFault;
import dev.kineo.expr.internal.Library;
import dev.kineo.expr.internal.Messages;
import dev.kineo.expr.internal.Term;
import dev.kineo.game.internal.save.ModuleStates;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.input.HitShape;
import dev.kineo.load.ResourceType;
import dev.kineo.load.SceneElement;
import dev.kineo.load.Translator;
import dev.kineo.load.WrittenElement;
import dev.kineo.load.internal.Entry;
import dev.kineo.load.internal.Vocabulary;
import dev.kineo.load.internal.read.PropertyReaders;
import dev.kineo.machine.Section;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Property;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.Place;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Fragment;
import dev.kineo.xml.internal.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Where one module says what it adds to one game. It may be used only while {@link KineoModule#register} runs.
 *
 * <p>A reader is called as a scene is loaded, before any entity is made, and objects that are written alike may share what it
 * returns. An {@link IllegalArgumentException} from it becomes a load error at its element. Where an element may stand, and what
 * attributes it has, is up to the module's {@link #schema}. A name that two modules claim is refused as the game is built.
 */
public final class Registry {
    private final KineoModule module;
    private final Modules all;
    private final Vocabulary vocabulary;

    /** The attributes that its schema may add to the elements of others. */
    private final Set<String> attributes = new HashSet<>();

    private boolean open = true;

    Registry(KineoModule module, Modules all, Vocabulary vocabulary) {
        this.module = module;
        this.all = all;
        this.vocabulary = vocabulary;
    }

    /**
     * Adds a fragment of the property schema, which describes the module's elements. Their names need a hyphen.
     *
     * @param resource a file beside the module's class, as {@link Class#getResource} names it
     */
    public void schema(String resource) {
        require(resource);
        vocabulary.fragments.add(entry(() -> new Fragment(
                Document.builtIn(module.getClass(), resource, Schema.UNCLOSED),
                module.name(),
                Modules.isOwn(module),
                attributes)));
    }

    /**
     * Adds kinds that every scene has, unless it declares its own under the same ids.
     *
     * @param resource a scene file beside the module's class, which holds kinds and plain fills, and names no other file
     */
    public void kinds(String resource) {
        require(resource);
        vocabulary.kinds.add(entry(unclosed -> Document.builtIn(module.getClass(), resource, unclosed)));
    }

    /**
     * Adds an element that does something at once. In an object or a scene it is applied as that is made, and again as a save
     * is loaded, before the saved components are filled in; in a scene its entity is {@link Target#NONE}. In a state it is applied
     * on each entry, and among effects or actions in its turn.
     */
    public void effect(String element, Function<SceneElement, ? extends Effect> reader) {
        vocabulary.effects.put(claim("element", element), entry(blamed(reader)));
    }

    /**
     * Adds an element that takes time: a {@link dev.kineo.action.Leaf}, a {@link Task} or any other action. Outside a {@code run}
     * it is a run of its own, which in a state is stopped when that is left. It is saved half way.
     */
    public void action(String element, Function<SceneElement, ? extends Action> reader) {
        vocabulary.actions.put(claim("element", element), entry(reader));
    }

    /**
     * Adds a section. The reader gives its trigger, as {@link dev.kineo.machine.Machines#section} makes one, and Kineo reads its
     * conditions, its effects and its {@code go}.
     */
    public void trigger(String element, Function<SceneElement, Section> reader) {
        vocabulary.triggers.put(claim("element", element), entry(reader));
    }

    /**
     * Adds an attribute of objects or of scenes. The reader gets each element that gives it, and its effect is applied as those
     * of the elements inside are, and before them.
     */
    public void attribute(String name, Function<SceneElement, ? extends Effect> reader) {
        attributes.add(name);
        vocabulary.attributes.put(claim("attribute", name), entry(blamed(reader)));
    }

    /** Adds a property, which expressions read, {@code tweenTo} and {@code set} change, and {@code trace} and the inspector show. */
    public void property(Property property) {
        readable(property);
        attributes.add(property.name());
        vocabulary.properties.put(property.name(), property);
    }

    /** Adds a property that can only be read. */
    public void property(String name, Value getter) {
        readable(Property.of(name, getter, (world, entity, value) -> {
            throw new UnsupportedOperationException(name + " can only be read");
        }));
    }

    /**
     * Adds a function that gives a number.
     *
     * @param usage its name and parameters, as {@code clamp(x, low, high)}, where dots at the end stand for any number more; or
     *     a dotted name that takes none, as {@code pointer.x}
     * @param access what it touches, which decides where it may stand
     * @param compiler is called at load, for each call that is written
     */
    public void function(String usage, AccessLevel access, Function<Call, Value> compiler) {
        term(usage, access, compiler.andThen(Term.Numeric::new));
    }

    /** The same for one that gives text. */
    public void textFunction(String usage, AccessLevel access, Function<Call, Words> compiler) {
        term(usage, access, compiler.andThen(Term.Verbal::new));
    }

    /** Adds a kind of resource. */
    public void resource(ResourceType<?> type) {
        claim("resource type", type.name());
        vocabulary.resources.add(0, entry(type));
    }

    /**
     * Gives a component a lasting name, so that it is in saves and reloads whenever its entity is. Unlike {@link
     * KineoBuilder#saved}, it does not make an entity saved. Its fields may be those that that takes.
     */
    public void component(String name, Class<? extends Component> type) {
        claim("saved component", name);
        install(game -> registrations(game).moduleComponent(name, type));
    }

    /**
     * Keeps the fields of an object in saves, reloads and checkpoints. A new game, and a save that does not have them, puts back
     * the values that they have now. They may be those of a {@link #component}.
     */
    public void state(String name, Object owner) {
        claim("state", name);
        install(game -> Parts.get(game.world(), ModuleStates.class).add(name, owner));
    }

    /**
     * Gives a lasting name to a record that actions hold, as a {@link Task}, a {@link Value} or an {@link Effect}, so that the runs
     * which Java starts with it can be saved. Its fields may be those of a {@link #component}, values, words, targets and conditions.
     */
    public void description(String name, Class<? extends Record> type) {
        claim("description", name);
        install(game -> registrations(game).recipe(name, type));
    }

    /** Adds a system, in the phase that its {@link dev.kineo.time.InPhase} gives. A module that needs none costs a step nothing. */
    public void system(BaseSystem system) {
        requireOpen();
        all.systems.add(system);
    }

    /**
     * Adds the object that does the module's work in a game, which {@link Kineo#service} then gives. It is made as the game is
     * built. Its own fields are in no save or checkpoint, so it should hold only what follows from components and {@link #state},
     * and work that out again when it hears {@link ModuleListener#restored}.
     *
     * @return what gives the service once the game has been built, for this module's effects and painters
     */
    @CanIgnoreReturnValue
    public <T> Supplier<T> service(Class<T> type, Function<ModuleContext, T> maker) {
        claim("service", type.getName());
        AtomicReference<T> made = new AtomicReference<>();
        install(game -> {
            made.set(maker.apply(new ModuleContext(game)));
            game.services.put(type, made.get());
        });
        return () -> Objects.requireNonNull(made.get(), "a service is there only once its game has been built");
    }

    /** Draws the entities that have a component. */
    public <C extends Component> void painter(Class<C> type, ComponentPainter<C> painter) {
        install(game -> Parts.get(game.world(), Paintings.class).add(new Painting<>(type, painter)));
    }

    /** The same over their texts and children, and outside their own clips, as for a scroll bar. Their tints do not apply. */
    public <C extends Component> void painterAbove(Class<C> type, ComponentPainter<C> painter) {
        install(game -> Parts.get(game.world(), Paintings.class).add(new Painting<>(type, painter, true)));
    }

    /** Adds something that the inspector draws over the game, and lists under a name to be switched off and on. */
    public void overlay(String name, InspectorPainter painter) {
        claim("overlay", name);
        install(game -> Parts.get(game.world(), Paintings.class).overlays.put(name, painter));
    }

    /** Gives the entities that have a component a shape for the pointer to hit, in place of their box. */
    public <C extends Component> void hitShape(Class<C> type, HitShape<C> shape) {
        install(game -> game.picker.addShape(game.world().getMapper(type), shape));
    }

    /**
     * Adds a check of a whole game, whose findings {@code check} prints. It is run only if the game has no other error.
     *
     * @param check gets every element of every scene, and reports at their places
     */
    public void check(Consumer<List<WrittenElement>> check) {
        vocabulary.checks.add(entry(check));
    }

    /**
     * Names the texts that the module makes up from a game's elements and shows as {@link dev.kineo.expr.Message}s, so that they are in its template.
     * Those of its {@code text} attributes are there anyway.
     *
     * @param finder gets every element of every scene, and gives each text with the place that it comes from
     */
    public void texts(Function<List<WrittenElement>, Map<String, Place>> finder) {
        vocabulary.texts.add(entry(finder));
    }

    /** Has every text that a player can see, and every file of a resource, passed through a translator. A game has one at most. */
    public void translator(Translator translator) {
        claim("service", Translator.class.getName());
        vocabulary.translator = translator;
        install(game -> Messages.of(game.world()).use(translator::translate, translator::refused));
    }

    /** Adds a property whose value depends on who reads it. */
    void relativeProperty(String name, Function<ObjectReference, Value> reader) {
        vocabulary.library.property(claim("property", name), reader);
    }

    void close() {
        open = false;
    }

    private void readable(Property property) {
        relativeProperty(property.name(), object -> PropertyReaders.property(object, property));
        vocabulary.readable.put(property.name(), property);
        if (Property.named(property.name()).isEmpty()) {
            install(game -> registrations(game).name("property " + property.name(), property));
        }
    }

    private void term(String usage, AccessLevel access, Function<Call, Term> compiler) {
        claim("function", Library.nameOf(usage));
        String name = module.name();
        vocabulary.library.function(usage, access, call -> {
            try {
                return compiler.apply(call);
            } catch (ExpressionFault fault) {
                throw fault;
            } catch (RuntimeException | LinkageError thrown) {
                throw new ExpressionFault(
                        0,
                        thrown instanceof IllegalArgumentException
                                ? String.valueOf(thrown.getMessage())
                                : Entry.failure(name, thrown));
            }
        });
    }

    /** Makes the failure of a stranger's effect name its element and its module, since many are applied as a scene loads. */
    private Function<SceneElement, ? extends Effect> blamed(Function<SceneElement, ? extends Effect> reader) {
        if (Modules.isOwn(module)) {
            return reader;
        }
        String name = module.name();
        return element -> {
            Effect effect = reader.apply(element);
            if (effect == null || effect instanceof Action) {
                return effect;
            }
            Place place = element.place().detached();
            return (Effect) (world, entity, owner) -> {
                try {
                    effect.apply(world, entity, owner);
                } catch (RuntimeException | LinkageError thrown) {
                    throw Entry.failureInPlay(name, place, thrown);
                }
            };
        };
    }

    private void install(Consumer<Kineo> step) {
        all.installations.add(entry(step));
    }

    private <T> Entry<T> entry(T value) {
        requireOpen();
        return new Entry<>(module.name(), Objects.requireNonNull(value));
    }

    @CanIgnoreReturnValue
    private String claim(String what, String name) {
        requireOpen();
        all.claim(module, what, name);
        return name;
    }

    /** Kineo's own files are not looked for, since that would slow the start of every game. */
    private void require(String resource) {
        if (!Modules.isOwn(module) && module.getClass().getResource(resource) == null) {
            throw new IllegalArgumentException("there is no file \"%s\" beside %s; put it in that package of the jar"
                    .formatted(resource, module.getClass().getName()));
        }
    }

    private void requireOpen() {
        if (!open) {
            throw new IllegalStateException("a registry can be used only inside KineoModule.register; do not keep it");
        }
    }

    private static Registrations registrations(Kineo game) {
        return Parts.get(game.world(), Registrations.class);
    }
}
