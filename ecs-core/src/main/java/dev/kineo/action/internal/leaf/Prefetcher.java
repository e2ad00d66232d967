package dev.kineo.action.internal.leaf;

import static dev.kineo.action.internal.leaf.LeafTable.entityOf;
import static dev.kineo.time.internal.Rows.NONE;

import com.artemis.World;
import com.artemis.utils.Bag;
import dev.kineo.action.IntervalAction;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.run.GroupRef;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RunRowTable;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.scene.Box;
import dev.kineo.scene.Target;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import org.jspecify.annotations.Nullable;

/**
 * Brings into the cache what many leaves are about to need. Java has no instruction for that, so it reads a number of
 * each thing. In a large game nearly every such read waits for memory. Met one after another by the code that does the
 * work, those waits add up; in a short loop over many leaves, the processor has a dozen under way at once.
 *
 * <p>It changes nothing and runs no game code, so no result depends on it.
 */
final class Prefetcher {
    private static final int TRANSFORM_FORMS = (2 << Form.SKEW) - (1 << Form.MOVE) | 1 << Form.PATH;
    private static final int TINT_FORMS = 1 << Form.FADE | 1 << Form.TINT;

    private final LeafTable table;
    private final RunTable runs;
    private final ChannelAccess fields;
    private final Entities entities;
    private final transient Bag<IntervalAction> components;

    /** What was read adds up here, or the compiler would drop the reads. */
    @SuppressWarnings("UnusedVariable")
    private transient double sink;

    Prefetcher(LeafTable table, RunTable runs, ChannelAccess fields, World world) {
        this.table = table;
        this.runs = runs;
        this.fields = fields;
        entities = Entities.of(world);
        components = ArtemisAccess.storeOf(world.getMapper(IntervalAction.class));
    }

    /** The rows of a block, and the components that they write. */
    void beforeSampling(int form, Block block) {
        double[] hot = table.hot;
        int[] ats = block.ats;
        int count = block.count;
        double sum = 0;
        if (form <= Form.SKEW || form == Form.PATH) {
            Transform[] transforms = fields.transforms();
            boolean late = form == Form.SCALE || form == Form.SKEW;
            for (int i = 0; i < count; i++) {
                Transform transform = transforms[entityOf(hot, ats[i])];
                sum += transform == null
                        ? 0
                        : late ? transform.scaleX + transform.skewY : transform.x + transform.rotation;
            }
        } else if (form == Form.SIZE) {
            Box[] boxes = fields.boxes();
            for (int i = 0; i < count; i++) sum += touch(boxes[entityOf(hot, ats[i])]);
        } else if (form <= Form.TINT) {
            Tint[] tints = fields.tints();
            for (int i = 0; i < count; i++) sum += touch(tints[entityOf(hot, ats[i])]);
        } else {
            for (int i = 0; i < count; i++) sum += hot[ats[i] + LeafTable.START];
        }
        if (form == Form.TINT || form == Form.PATH) {
            double[] pool = table.pool.numbers;
            for (int i = 0; i < count; i++) sum += pool[LeafTable.pooledAt(hot, ats[i])];
        }
        sink += sum;
    }

    /**
     * What ending some leaves, and starting those that follow, will read. Each loop needs what the one before fetched.
     *
     * @param rows is overwritten
     * @param forms a bit for each form that the game has used
     * @param groups the tables of groups, by their kinds
     */
    void beforeEnding(int[] rows, int count, int forms, @Nullable RunRowTable[] groups) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += table.entity(rows[i]) + runs.owner(table.run(rows[i]));
        }
        for (int i = 0; i < count; i++) {
            sum += touchRun(rows[i]);
        }
        for (int i = 0; i < count; i++) {
            touchComponents(table.entity(rows[i]), forms);
        }
        for (int i = 0; i < count; i++) {
            sum += touchLists(table.entity(rows[i]), groups);
        }
        for (int i = 0; i < count; i++) {
            sum += table.parent(rows[i]) == GroupRef.NONE ? touchEnd(table.run(rows[i])) : 0;
        }
        for (int i = 0; i < count && (forms & 1 << Form.NUMBER) != 0; i++) {
            sum += touchNumber(rows[i]);
        }
        int left = 0;
        for (int i = 0; i < count; i++) {
            int part = table.parent(rows[i]);
            if (part == GroupRef.NONE) {
                sum += touchActor(table.entity(rows[i]));
            } else {
                rows[left++] = part;
            }
        }
        while (left > 0) {
            left = climb(rows, left, groups);
        }
        sink += sum;
    }

    private int touchRun(int row) {
        int run = table.run(row);
        return runs.program(run).touch(table.node(row)) + table.touchRowsOf(run);
    }

    private void touchComponents(int entity, int forms) {
        if (entity != NONE) {
            Transform transform = (forms & TRANSFORM_FORMS) == 0 ? null : fields.transforms()[entity];
            sink += (transform == null ? 0 : transform.x + transform.scaleY)
                    + ((forms & TINT_FORMS) == 0 ? 0 : touch(fields.tints()[entity]))
                    + ((forms & 1 << Form.SIZE) == 0 ? 0 : touch(fields.boxes()[entity]));
        }
    }

    private int touchNumber(int row) {
        if (table.form(row) != Form.NUMBER) {
            return 0;
        }
        Program program = table.program(row);
        return (fields.access(LeafTable.intAt(table.hot, row * LeafTable.STRIDE + LeafTable.ACCESS) >> 1)
                                .has(table.entity(row))
                        ? 1
                        : 0)
                + (program.property(table.node(row)).stacks() ? 1 : 0);
    }

    private int touchLists(int entity, @Nullable RunRowTable[] groups) {
        RunRowTable sequences = groups[GroupRef.SEQUENCE];
        RunRowTable spawns = groups[GroupRef.SPAWN];
        return table.first(entity)
                + (sequences == null ? 0 : sequences.first(entity))
                + (spawns == null ? 0 : spawns.first(entity));
    }

    /** What ends a run, and what its callback needs to start another on the same entity. */
    private int touchEnd(int run) {
        int owner = runs.owner(run);
        Node node = entities.peek(owner);
        Object[] held = components.getData();
        return (runs.callback(run) == null ? 0 : 1)
                + (int) runs.serial(run)
                + (node == null ? 0 : node.timeline() + runs.first(owner) + (held[owner] == null ? 0 : 1));
    }

    private int touchActor(int entity) {
        Node node = entities.peek(entity);
        Target actor = node == null ? null : node.actor();
        // Reading its class is the only way to load an unknown object into the cache.
        return actor == null || actor.getClass() == Target.class ? 0 : 1;
    }

    /** Puts each group's parent in its place, and returns how many have one. */
    private static int climb(int[] parts, int count, @Nullable RunRowTable[] groups) {
        int left = 0;
        for (int i = 0; i < count; i++) {
            RunRowTable group = groups[GroupRef.kind(parts[i])];
            parts[i] = group == null ? GroupRef.NONE : group.parent(GroupRef.row(parts[i]));
        }
        for (int i = 0; i < count; i++) {
            parts[left] = parts[i];
            left += parts[i] == GroupRef.NONE ? 0 : 1;
        }
        return left;
    }

    private static double touch(@Nullable Tint tint) {
        return tint == null ? 0 : tint.red + tint.alpha;
    }

    private static double touch(@Nullable Box box) {
        return box == null ? 0 : box.width + box.height;
    }
}
