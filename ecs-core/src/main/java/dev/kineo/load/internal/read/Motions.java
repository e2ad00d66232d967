package dev.kineo.load.internal.read;

import dev.kineo.action.Action;
import dev.kineo.action.internal.Goal;
import dev.kineo.action.internal.Shift;
import dev.kineo.action.internal.Spin;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.machine.internal.TimerLength;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.Constant;
import dev.kineo.scene.internal.value.LocatedValue;
import dev.kineo.time.internal.Parts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A timer's motions, as the actions that they are underneath. */
public final class Motions {
    private static final Value TIMERS_SECONDS =
            (world, owner) -> Parts.get(world, TimerLength.class).startingSeconds();

    private Motions() {}

    public static boolean isMotion(Tag tag) {
        return !tag.part.isCustom() && tag.part.indexOf("br") >= 0;
    }

    /** The timer's seconds are null if it has no {@code tm}. */
    public static Action read(Tag tag, Scope scope, @Nullable Value timer) {
        List<Goal> goals = new ArrayList<>();
        String speed;
        switch (tag.name()) {
            case "move" -> {
                speed = "v";
                axis(tag, scope, Property.X, goals);
                axis(tag, scope, Property.Y, goals);
                if (goals.isEmpty()) {
                    tag.lacks("<move> needs somewhere to go; give it tx and ty, or dx and dy");
                }
            }
            case "alpha" -> {
                speed = "da";
                goals.add(new Goal(Property.ALPHA, Goal.Way.TO, scope.value(tag, "ta")));
            }
            case "rotate" -> {
                if (!tag.has("tr")) {
                    return spin(tag, scope);
                }
                speed = "dr";
                goals.add(new Goal(Property.ROTATION, Goal.Way.TO, scope.value(tag, "tr")));
            }
            case "scale" -> {
                speed = "ds";
                goals.addAll(LeafReaders.both(Property.SCALE_X, Property.SCALE_Y, Goal.Way.TO, scope.value(tag, "ts")));
            }
            default -> {
                return scope.actions().sequence(tag);
            }
        }
        return paced(tag, scope, speed, goals, timer);
    }

    private static void axis(Tag tag, Scope scope, Property axis, List<Goal> goals) {
        String to = "t" + axis.name();
        String by = "d" + axis.name();
        tag.exclusive(to, by);
        if (tag.has(to) || tag.has(by)) {
            goals.add(new Goal(axis, tag.has(to) ? Goal.Way.TO : Goal.Way.BY, scope.value(tag, tag.has(to) ? to : by)));
        }
    }

    private static Action spin(Tag tag, Scope scope) {
        Action spin = new Spin(scope.perSecond(tag, "dr"));
        if (!tag.has("dr") || tag.has("tm")) {
            tag.lacks("with no tr, <rotate> spins for good; give it tr, or a speed dr and no tm");
            return ActionReader.standIn();
        }
        // What is wrong may be a misspelt tr, and then it is not endless.
        return tag.isSound() ? spin : ActionReader.standIn();
    }

    private static Action paced(Tag tag, Scope scope, String speed, List<Goal> goals, @Nullable Value timer) {
        tag.exclusive(speed, "tm");
        if (tag.has(speed)) {
            Value perSecond = scope.perSecond(tag, speed);
            if (perSecond instanceof Constant known && known.number() == 0) {
                tag.error(
                        speed,
                        "%s has a speed of 0, so it would never arrive; give %s another value, or use tm"
                                .formatted(tag.part, speed));
                return ActionReader.standIn();
            }
            return Shift.atSpeed(
                    tag.name(),
                    perSecond instanceof Constant ? perSecond : new LocatedValue(perSecond, scope.place(tag)),
                    goals);
        }
        if (!tag.has("tm") && timer == null) {
            tag.lacks("%s has no speed and no duration; give it %s or tm, or give its timer a tm"
                    .formatted(tag.part, speed));
        }
        Value seconds = tag.has("tm") || timer == null
                ? scope.seconds(tag, "tm")
                : timer instanceof Constant ? timer : TIMERS_SECONDS;
        return Shift.lasting(tag.name(), seconds, goals);
    }
}
