package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.load.internal.Body;
import dev.kineo.load.internal.ObjectDefinition;
import dev.kineo.load.internal.Script;
import dev.kineo.load.internal.Stage;
import dev.kineo.machine.Machine;
import dev.kineo.machine.internal.MachineControl;
import dev.kineo.scene.Picture;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a save names what an object runs and shows, both ways. */
final class Scripts {
    /** Stands for the object's own picture where null means none. No id has this character. */
    static final String OWN = "|";

    private static final Pattern CUT = Pattern.compile("(.*)\\|(\\d{1,5})x(\\d{1,5})", Pattern.DOTALL);

    private final Map<Long, String> hashes = new HashMap<>();
    private final Map<Body, List<String>> ownRuns = new HashMap<>();
    private final MachineControl machines;
    private final Repertoire repertoire;

    Scripts(World world, Repertoire repertoire) {
        machines = MachineControl.of(world);
        this.repertoire = repertoire;
    }

    String hash(long hash) {
        return hashes.computeIfAbsent(hash, HexFormat.of()::toHexDigits);
    }

    /** The hash of each run that stands directly in the object. */
    List<String> ownRuns(Body body) {
        return ownRuns.computeIfAbsent(
                body,
                unused -> body.runs().stream()
                        .map(run -> hash(Objects.requireNonNull(of(body, run)).hash()))
                        .toList());
    }

    @SuppressWarnings("ReferenceEquality") // Each script has an action of its own.
    static @Nullable Script of(Body body, Action action) {
        for (Script script : body.scripts()) {
            if (script.action() == action) {
                return script;
            }
        }
        return null;
    }

    /** What plays the draw of a state, if anything does. */
    @Nullable
    Action draw(ObjectDefinition object, String state) {
        Machine machine = object.body().machine(object.state());
        return machine == null || !object.body().states().containsKey(state)
                ? null
                : machines.drawActions(machine, state).stream().findFirst().orElse(null);
    }

    /** The action of a saved run, also if that has moved within its state; null if it has been edited or is gone. */
    @Nullable
    Action action(ObjectDefinition object, SaveFile.Run run) {
        if (!run.builtIn().isEmpty()) {
            return run.builtIn().equals(SaveFile.Run.GLIDE) ? machines.glide() : draw(object, run.state());
        }
        Action moved = null;
        for (Script script : object.body().scripts()) {
            if (script.state().equals(run.state()) && hash(script.hash()).equals(run.hash())) {
                if (script.place() == run.place()) {
                    return script.action();
                }
                moved = script.action();
            }
        }
        return moved;
    }

    /** Null for the object's own picture, and for one that no scene has; an empty string for none. */
    @Nullable
    String nameOf(@Nullable Picture picture, Stage.Made made) {
        if (Objects.equals(picture, made.object().picture())) {
            return null;
        }
        if (picture == null) {
            return "";
        }
        Picture whole = repertoire.asset(Picture.class, picture.name(), made.scene());
        if (whole == null) {
            return null;
        }
        return whole.bitmap().equals(picture.bitmap()) && !whole.equals(picture)
                ? picture.name() + '|' + picture.frameWidth() + 'x' + picture.frameHeight()
                : picture.name();
    }

    /** The reverse of {@link #nameOf}. A picture that is gone gives way to the object's own. */
    @Nullable
    Picture picture(@Nullable String name, Stage.Made made) {
        if (name == null || name.isEmpty()) {
            return name == null ? made.object().picture() : null;
        }
        Matcher cut = name.indexOf('|') < 0 ? null : CUT.matcher(name);
        boolean isCut = cut != null && cut.matches();
        Picture whole = repertoire.asset(Picture.class, cut != null && isCut ? cut.group(1) : name, made.scene());
        if (whole == null || cut == null || !isCut) {
            return whole == null ? made.object().picture() : whole;
        }
        return new Picture(
                whole.name(),
                whole.bitmap(),
                Math.max(1, Math.min(whole.bitmap().width(), Integer.parseInt(cut.group(2)))),
                Math.max(1, Math.min(whole.bitmap().height(), Integer.parseInt(cut.group(3)))),
                whole.filter());
    }
}
