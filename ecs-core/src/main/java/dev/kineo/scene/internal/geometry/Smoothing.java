package dev.kineo.scene.internal.geometry;

import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.annotations.SkipWire;
import com.artemis.annotations.Wire;
import com.artemis.utils.IntBag;
import dev.kineo.scene.Property;
import dev.kineo.scene.Smooth;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.Animator;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where entities that move in steps are drawn between two steps. Only drawing and picking may ask.
 *
 * <p>What moves on ticks is a {@link Mover}. It goes by the scene's time alone, so it is drawn in the same place at any
 * frame rate. Under a fixed step the clock stands still between steps, and a frame shows a moment of the last one. Which
 * moment depends on the frame, so nothing inside a step sees it, and input is recorded and replayed with its
 * {@link #shownTime}.
 */
@InPhase(Phase.RENDER + 1)
public final class Smoothing extends BaseSystem implements Lifecycle {
    private static final int STEPPED = 1;
    private static final int TICKED = 2;
    private static final List<Property> PROPERTIES = List.of(Property.X, Property.Y, Property.ROTATION);
    private static final int WIDTH = 3;
    private static final long OF_THE_FRAME = -1;

    private final List<Mover> movers = new ArrayList<>();

    /** The entities that are marked as stepped, and perhaps some that have died since. */
    private final IntBag stepped = new IntBag();

    private final transient Transform scratch = new Transform();
    private final transient Transform steppedScratch = new Transform();

    @Wire
    private Agenda agenda;

    @Wire
    private Entities entities;

    @Wire
    private ComponentMapper<Transform> transforms;

    @Wire
    private ComponentMapper<Smooth> smooths;

    /** By entity: in which ways it may be drawn elsewhere. */
    private byte[] marks = {};

    /** By entity, for each property: how far the last step has moved it. During a step, its value at the start. */
    private double[] changes = {};

    /** The microseconds that the last fixed step took. */
    private long length;

    private long start;
    private boolean measuring;
    private boolean simulating;
    private transient long replayed = OF_THE_FRAME;

    /** Made with the first fixed step, since Artemis checks every change of any entity against each subscription. */
    @SkipWire
    private transient @Nullable EntitySubscription subscription;

    /** Whether every entity is drawn at its {@link Transform}. */
    public boolean isIdle() {
        for (int i = 0; i < movers.size(); i++) {
            if (!movers.get(i).isIdle()) {
                return false;
            }
        }
        return stepped.isEmpty() || delay() == 0;
    }

    /** The transform to draw an entity with: the actual one, or a scratch copy that the next call overwrites. */
    public Transform drawn(int entity, Transform actual) {
        int mark = markOf(entity);
        if ((mark & TICKED) == 0 || isIdle()) {
            return mark == 0 ? actual : stepped(entity, actual);
        }
        copy(stepped(entity, actual), scratch);
        for (int i = 0; i < movers.size(); i++) {
            movers.get(i).adjust(entity, scratch);
        }
        return scratch.x == actual.x && scratch.y == actual.y && scratch.rotation == actual.rotation ? actual : scratch;
    }

    /** The same with only what {@link Smooth} does, for a mover that goes by other entities. */
    public Transform stepped(int entity, Transform actual) {
        double share = (markOf(entity) & STEPPED) == 0 ? 0 : shareBehind();
        if (share == 0) {
            return actual;
        }
        copy(actual, steppedScratch);
        steppedScratch.x -= share * changes[WIDTH * entity];
        steppedScratch.y -= share * changes[WIDTH * entity + 1];
        steppedScratch.rotation -= share * changes[WIDTH * entity + 2];
        return steppedScratch;
    }

    /** How much of the last fixed step is not shown yet, from 0 up to 1. */
    public double shareBehind() {
        long delay = delay();
        return delay == 0 ? 0 : (double) delay / (double) length;
    }

    /** The clock's reading that is shown. A script feeds an input of this time after the same step as the player did. */
    public long shownTime() {
        return agenda.now() - (isIdle() ? 0 : delay());
    }

    /** Has entities picked as they were shown at a time of the last step, while a script's input is fed. */
    public void showTime(long time) {
        replayed = agenda.now() - time;
    }

    /** Undoes {@link #showTime}. */
    public void showFrame() {
        replayed = OF_THE_FRAME;
    }

    public void add(Mover mover) {
        movers.add(mover);
    }

    /** Has the movers asked about an entity, for as long as it lives. */
    public void mark(int entity) {
        mark(entity, TICKED);
    }

    /** See {@link Animator#placed}. */
    public void placed(int entity, Property property) {
        int mark = markOf(entity);
        int index = mark == 0 ? -1 : PROPERTIES.indexOf(property);
        if (index >= 0 && (mark & STEPPED) != 0) {
            changes[WIDTH * entity + index] = measuring ? property.get(world, entity) : 0;
        }
        for (int i = 0; index >= 0 && (mark & TICKED) != 0 && i < movers.size(); i++) {
            movers.get(i).placed(entity, property);
        }
    }

    @Override
    public void dying(Node node) {
        unmark(node.entity, STEPPED | TICKED);
    }

    @Override
    public void removed(Node node) {}

    /** Its earlier position was relative to another parent, so it cannot be interpolated. */
    @Override
    public void moved(Node node) {
        unmark(node.entity, STEPPED);
    }

    @Override
    protected void initialize() {
        entities.listen(this);
    }

    @Override
    protected void processSystem() {
        setEnabled(agenda.clock().isFixed());
        if (measuring) {
            length = agenda.now() - start;
            int kept = 0;
            for (int i = 0; i < stepped.size(); i++) {
                int entity = stepped.get(i);
                if ((marks[entity] & STEPPED) != 0 && measure(entity)) {
                    stepped.set(kept++, entity);
                } else {
                    unmark(entity, STEPPED);
                }
            }
            stepped.setSize(kept);
        }
        measuring = false;
        simulating = false;
    }

    private void beginStep() {
        simulating = true;
        if (agenda.stepEnd() == agenda.now()) {
            return;
        }
        measuring = true;
        start = agenda.now();
        for (int i = 0; i < stepped.size(); i++) {
            unmark(stepped.get(i), STEPPED);
        }
        stepped.setSize(0);
        if (subscription == null) {
            subscription = world.getAspectSubscriptionManager().get(Aspect.all(Smooth.class, Transform.class));
        }
        IntBag wanted = subscription.getEntities();
        for (int i = 0; i < wanted.size(); i++) {
            note(wanted.get(i));
        }
        for (int i = 0; i < movers.size(); i++) {
            movers.get(i).beginFixedStep();
        }
    }

    private void note(int entity) {
        mark(entity, STEPPED);
        if (changes.length < WIDTH * marks.length) {
            changes = Arrays.copyOf(changes, WIDTH * marks.length);
        }
        Transform transform = transforms.get(entity);
        changes[WIDTH * entity] = transform.x;
        changes[WIDTH * entity + 1] = transform.y;
        changes[WIDTH * entity + 2] = transform.rotation;
        smooths.get(entity).jumped = false;
        stepped.add(entity);
    }

    /** Works out how far the step has moved an entity, and returns whether there is anything to smooth. */
    private boolean measure(int entity) {
        Transform transform = transforms.get(entity);
        Smooth smooth = smooths.get(entity);
        if (transform == null || smooth == null || smooth.jumped) {
            return false;
        }
        double x = transform.x - changes[WIDTH * entity];
        double y = transform.y - changes[WIDTH * entity + 1];
        double turn = transform.rotation - changes[WIDTH * entity + 2];
        // From 359 degrees to 1 is a small turn.
        turn -= 360 * Math.rint(turn / 360);
        changes[WIDTH * entity] = x;
        changes[WIDTH * entity + 1] = y;
        changes[WIDTH * entity + 2] = turn;
        return (x != 0 || y != 0 || turn != 0) && Double.isFinite(x + y + turn);
    }

    /** In whole microseconds, as a script has them, and short of the step's start, which belongs to the step before. */
    private long delay() {
        if (simulating || length == 0) {
            return 0;
        }
        return Math.min(
                length - 1,
                replayed != OF_THE_FRAME ? replayed : Math.round(agenda.clock().untilNextSlice() * (double) length));
    }

    private int markOf(int entity) {
        return entity < marks.length ? marks[entity] : 0;
    }

    private void mark(int entity, int mark) {
        if (entity >= marks.length) {
            marks = Arrays.copyOf(marks, Math.max(entity + 1, 2 * marks.length));
        }
        marks[entity] = (byte) (marks[entity] | mark);
    }

    private void unmark(int entity, int mark) {
        if (markOf(entity) != 0) {
            marks[entity] = (byte) (marks[entity] & ~mark);
        }
    }

    private static void copy(Transform from, Transform to) {
        to.x = from.x;
        to.y = from.y;
        to.rotation = from.rotation;
        to.scaleX = from.scaleX;
        to.scaleY = from.scaleY;
        to.skewX = from.skewX;
        to.skewY = from.skewY;
    }

    /** What moves entities on ticks. It keeps their last two places with the rest of its state, since picking depends on them. */
    public interface Mover {
        /** Whether it has nothing drawn anywhere but at its transform. */
        boolean isIdle();

        /** Changes a copy of a marked entity's transform to where that is drawn, if the entity is one of its own. */
        void adjust(int entity, Transform drawn);

        /** Time to note where its entities are drawn, which {@link #shareBehind} leads back to once the step is over. */
        void beginFixedStep();

        /** A marked entity has been given its x, y or rotation. */
        void placed(int entity, Property property);
    }

    /** Notes where entities stand as a fixed step begins. Without one it takes no turn. */
    @InPhase(Wiring.KINEO)
    public static final class StepStart extends BaseSystem {
        @Wire
        private Smoothing smoothing;

        @Override
        protected void processSystem() {
            if (smoothing.agenda.clock().isFixed()) {
                smoothing.beginStep();
            } else {
                setEnabled(false);
            }
        }
    }
}
