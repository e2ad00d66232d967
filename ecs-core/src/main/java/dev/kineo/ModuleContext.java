package dev.kineo;

import com.artemis.Component;
import com.artemis.utils.Bag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.Action;
import dev.kineo.action.Task;
import dev.kineo.action.TaskRun;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.action.internal.task.Tasks;
import dev.kineo.expr.Dependency;
import dev.kineo.expr.internal.Bindings;
import dev.kineo.expr.internal.Datum;
import dev.kineo.expr.internal.Messages;
import dev.kineo.game.internal.ChangeQueue;
import dev.kineo.game.internal.SaveStore;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.input.Options;
import dev.kineo.input.internal.OfferedOptions;
import dev.kineo.internal.util.Micros;
import dev.kineo.load.Translator;
import dev.kineo.load.WrittenText;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.machine.CustomTrigger;
import dev.kineo.machine.internal.ObjectMachines;
import dev.kineo.machine.internal.SectionOffers;
import dev.kineo.scene.Arranger;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.EntityAlarms;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.Others;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import dev.kineo.scene.internal.geometry.TickMoves;
import dev.kineo.time.Ticker;
import dev.kineo.time.internal.Parts;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a module's {@linkplain Registry#service service} can ask of its game, beyond what {@link Kineo} offers to all. */
public final class ModuleContext {
    /** No variable's name has a colon. */
    private static final String KEPT = "module:";

    private final Kineo game;

    ModuleContext(Kineo game) {
        this.game = game;
    }

    /** The game. */
    public Kineo game() {
        return game;
    }

    /** Has a listener told of the game for as long as that lasts. Call it as the service is made. */
    public void listen(ModuleListener listener) {
        Parts.get(game.world(), Registrations.class).onRestored(listener::restored);
        Parts.get(game.world(), SaveStore.class).onRead(listener::keptRead);
        Messages.of(game.world()).onChange(listener::languageChanged);
        Parts.get(game.world(), TickMoves.class)
                .onPlaced((property, entity) -> listener.placed(
                        entity,
                        property,
                        property.get(game.world(), entity)
                                - game.entities.animator().borrowed(entity, property)));
        game.entities.listen(new Lifecycle() {
            @Override
            public void componentAdded(Node node, Class<? extends Component> type) {
                listener.componentChanged(Actor.of(game, node), type);
            }

            @Override
            public void componentRemoved(Node node, Class<? extends Component> type) {
                listener.componentChanged(Actor.of(game, node), type);
            }

            @Override
            public void removed(Node node) {}

            @Override
            public void deleting(Node node) {
                listener.deleting(node.entity());
            }

            @Override
            public void dying(Node node) {
                listener.removed(node.entity());
            }

            @Override
            public void moved(Node node) {
                listener.moved(Actor.of(game, node));
            }

            @Override
            public void machineChanged(Node node) {
                listener.machineChanged(Actor.of(game, node));
            }

            @Override
            public void shownChanged() {
                listener.sceneChanged();
            }
        });
    }

    /** Has a ticker called at the ticks that it needs. Call it as the service is made. */
    public void addTicker(Ticker ticker) {
        if (ticker.moves()) {
            game.entities.ticks().addFirst(ticker);
        } else {
            game.entities.ticks().add(ticker);
        }
    }

    /** Makes sure that the next tick comes. A ticker calls it when it comes to need ticks, or begins to watch. */
    public void wakeTicks() {
        game.entities.ticks().wake();
    }

    /** Makes what a ticker reads and moves entities with. Call it as the service is made. */
    public Placements placements() {
        return new Placements(game);
    }

    /** Makes a set of appointments, each of which calls this with its entity. Call it as the service is made. */
    public Alarms alarms(Consumer<Actor> due) {
        EntityAlarms alarms = new EntityAlarms(game.agenda, node -> due.accept(Actor.of(game, node)));
        game.entities.listen(alarms);
        Parts.get(game.world(), Registrations.class).alarms.add(alarms);
        return new Alarms(game, alarms);
    }

    /**
     * An entity's own time, in seconds. It runs under the time scales above the entity, stands still while that is paused or its
     * scene is left, and reads the same after a load. Only differences between its readings mean anything.
     */
    public double time(Actor actor) {
        return Micros.toSeconds(game.agenda.timelines().now(actor.live().timeline()));
    }

    /**
     * Offers an event to an object, and fires the first of its sections that waits for it and whose conditions hold.
     *
     * @param fits whether a section's trigger is one for this event
     * @param other what its conditions and effects then call {@code other}, if anything
     * @return whether one fired
     */
    @CanIgnoreReturnValue
    public <T extends CustomTrigger> boolean fire(
            Actor actor, Class<T> type, Predicate<? super T> fits, @Nullable Actor other) {
        if (!actor.alive()) {
            return false;
        }
        Node node = actor.live();
        Others others = game.entities.others();
        Others.Other before = others.of(node);
        boolean fired = false;
        others.countFiring(1);
        game.agenda.enter();
        try {
            others.set(
                    node,
                    other == null
                            ? before
                            : new Others.Other(other.node(), other.node().name()));
            fired = Parts.get(game.world(), SectionOffers.class)
                    .offerCustom(node, trigger -> type.isInstance(trigger) && fits.test(type.cast(trigger)));
        } finally {
            others.countFiring(-1);
            if (!fired) {
                others.set(node, before);
            }
            game.agenda.leave();
        }
        return fired;
    }

    /** Whether an entity is a camera just now: one that runs a {@code follow}. */
    public boolean isCamera(Actor actor) {
        return actor.alive() && game.entities.animator().follows(actor.id());
    }

    /**
     * Sends an object to a state for a while, at once, if it has that state. No run is stopped, and the timers of the
     * state that it leaves stand still, with their motions. Any ordinary change of state ends the visit.
     */
    public void visit(Actor actor, String state) {
        if (actor.alive()) {
            game.agenda.asTurn(
                    () -> Parts.get(game.world(), ObjectMachines.class).visit(actor.live(), state));
        }
    }

    /**
     * Ends a visit. The object goes back with no {@code init}, and its timers go on.
     *
     * @param instead a state to end in, if the object has it and was in another before; or an empty string
     */
    public void endVisit(Actor actor, String state, String instead) {
        if (actor.alive()) {
            game.agenda.asTurn(
                    () -> Parts.get(game.world(), ObjectMachines.class).endVisit(actor.live(), state, instead));
        }
    }

    /** Starts an action that is saved whenever its entity is. It may hold only built-in actions and the module's {@linkplain Registry#description descriptions}. */
    public void run(Actor actor, Action action) {
        if (actor.alive()) {
            game.agenda.asTurn(() ->
                    Parts.get(game.world(), ActionStarter.class).start(actor.id(), action, ActionStarter.OF_MODULE));
        }
    }

    /** Removes an entity that the module made for itself, with its children and with no event. */
    public void discard(Actor actor) {
        if (actor.alive()) {
            game.entities.discard(actor.live());
        }
    }

    /** Adds a row to what {@code trace --events} prints. The kind is one word. */
    public void trace(Actor actor, String kind, Supplier<String> name) {
        if (game.journal.isRead(EventKind.CUSTOM)) {
            game.agenda.asTurn(() -> game.journal.record(EventKind.CUSTOM, actor.node(), kind + ' ' + name.get()));
        }
    }

    /** The living entities of all scenes that have a component. Unlike a subscription of Artemis it never lags, but it looks at every id. */
    public List<Actor> having(Class<? extends Component> type) {
        Bag<? extends Component> store = ArtemisAccess.storeOf(game.world().getMapper(type));
        return IntStream.range(0, store.getCapacity())
                .filter(entity -> store.get(entity) != null)
                .mapToObj(game::actor)
                .filter(Actor::alive)
                .toList();
    }

    /** The tasks of a class that are under way in any scene, the oldest first. */
    public List<TaskRun> tasks(Class<? extends Task> type) {
        return Parts.get(game.world(), Tasks.class).running(type);
    }

    /** Writes a property of an entity now, and again whenever a variable or a {@link Dependency} that the value has read changes. */
    public void bind(Actor actor, Property property, Value value) {
        if (actor.alive()) {
            Parts.get(game.world(), Bindings.class).bind(actor.live(), property, value);
        }
    }

    /** Lets a script's {@code choose} and the solver take the options that the module shows. Call it as the service is made. */
    public void offer(Options options) {
        Parts.get(game.world(), OfferedOptions.class).add(Objects.requireNonNull(options, "options"));
    }

    /** Keeps a player's setting between launches, beside the persistent variables. No load or new game changes it. */
    public void keep(String name, String value) {
        game.variables.keep(KEPT + name, new Datum.Chars(value));
    }

    /** What has been kept under a name, in this launch or an earlier one. */
    public Optional<String> kept(String name) {
        return Optional.ofNullable(game.variables.kept().get(KEPT + name)).map(Datum::shown);
    }

    /** Tells the game's listeners for warnings or, if it has none, standard error. */
    public void warn(String message) {
        Parts.get(game.world(), ChangeQueue.class).warn(message);
    }

    /** Every text that a player can see in a scene and all that it leads to, in a game that has a {@link Translator}. The scenes' errors are thrown. */
    public List<WrittenText> texts(Path firstScene) {
        return Parts.get(game.world(), GameLoader.class).check(firstScene).texts();
    }

    /** What words say in the game's own language. Let logic go by this, so that the game plays alike in every language. */
    public String untranslated(Words words, int entity) {
        Translator translator =
                Parts.get(game.world(), GameLoader.class).loader().vocabulary().translator;
        Supplier<String> text = () -> words.read(game.world(), entity);
        return translator == null ? text.get() : translator.inOriginal(text);
    }

    /** Says that the {@link Translator} now gives other texts. */
    public void languageChanged() {
        Messages.of(game.world()).changed();
    }

    /** Has the game's files read anew, when a load would happen. The game goes on where it was, with new entities for the objects of its scenes. */
    public void reload() {
        Parts.get(game.world(), SavedGames.class).reloadInTurn();
    }

    /** Adds something that lays entities out, and makes what it works with. Call it as the service is made. */
    public Arrangement arrangement(Arranger arranger) {
        return new Arrangement(game, arranger);
    }

    /** Makes what widgets work with. */
    public Interaction interaction() {
        return new Interaction(game);
    }

    /** Gives the current scene a mark, for as long as it lasts. It is not saved, so it is for the effect of a scene's attribute. */
    public void markScene(String mark) {
        game.entities.current().marks().add(mark);
    }

    /** Whether the current scene has a mark. */
    public boolean isSceneMarked(String mark) {
        return game.entities.current().marks().contains(mark);
    }

    /** Makes something that expressions can wait for. */
    public Dependency dependency() {
        return game.variables.dependency();
    }

    /** The order of living entities in the document: parents before their children, and siblings as they were made. */
    public Comparator<Actor> documentOrder() {
        return Comparator.comparing(Actor::live, Node::documentOrder);
    }
}
