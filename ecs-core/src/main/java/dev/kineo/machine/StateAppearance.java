package dev.kineo.machine;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.action.ActionManager;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.machine.internal.MachineSnapshot;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Entities;
import dev.kineo.time.internal.EnginePart;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows what a state draws, and the object's own picture and text where it draws nothing. */
final class StateAppearance implements EnginePart {
    private final World world;
    private final ActionManager actions;
    private final ActionStarter runs;
    private final ComponentMapper<Sprite> sprites;
    private final ComponentMapper<Text> texts;

    StateAppearance(World world, ActionManager actions, ActionStarter runs) {
        this.world = world;
        this.actions = actions;
        this.runs = runs;
        sprites = world.getMapper(Sprite.class);
        texts = world.getMapper(Text.class);
    }

    void noteOwnPicture(StateMachine machine) {
        Sprite sprite = sprites.get(machine.node().entity());
        machine.ownPicture = sprite == null ? null : sprite.picture;
    }

    void show(StateMachine machine, State state) {
        Draw draw = state.draw;
        if (draw != null) {
            lendText(machine, draw);
        }
        showFrames(machine, state);
    }

    /** Shows what the state draws after an edit. If its frames are being played already, only the picture is new. */
    void redraw(StateMachine machine, boolean playing) {
        State state = Objects.requireNonNull(machine.state);
        if (playing && state.draw != null) {
            sprites.create(machine.node().entity()).picture = pictureOf(machine, state.draw);
        } else {
            showFrames(machine, state);
        }
    }

    private void showFrames(StateMachine machine, State state) {
        int entity = machine.node().entity();
        Draw draw = state.draw;
        if (draw == null) {
            if ((machine.ownPicture != null || sprites.has(entity)) && !actions.isAnimated(entity, Property.COLUMN)) {
                sprites.create(entity).show(machine.ownPicture, 0, 0);
            }
            return;
        }
        boolean still = draw.isStill();
        actions.takeOver(entity, Property.COLUMN, still ? draw.frames.first().get(world, entity) : 0);
        actions.takeOver(entity, Property.ROW, still ? draw.frames.row().get(world, entity) : 0);
        sprites.get(entity).picture = pictureOf(machine, draw);
        if (state.animation != null) {
            runs.start(entity, state.animation, ActionStarter.OF_STATE);
        }
    }

    /** Shows a draw's text, and keeps the object's own to put back when the state is left. */
    void lendText(StateMachine machine, Draw draw) {
        if (draw.words != null || draw.style != null) {
            Text text = texts.create(machine.node().entity());
            machine.ownWords = text.words;
            machine.ownStyle = text.style;
            text.words = Objects.requireNonNullElse(draw.words, text.words);
            text.style = draw.style == null
                    ? text.style
                    : draw.style.of(world, machine.node().entity());
            machine.lentStyle = text.style;
            Entities.changed(world, machine.node().entity());
        }
    }

    /** Lends a draw's text as it was when a snapshot was taken. */
    void restoreText(StateMachine machine, Draw draw, MachineSnapshot snapshot) {
        lendText(machine, draw);
        Text text = texts.get(machine.node().entity());
        if (machine.ownWords != null) {
            text.words = snapshot.retexted() ? machine.ownWords : text.words;
            List<Double> lettering = snapshot.lettering();
            if (draw.style != null && !lettering.isEmpty()) {
                text.style = text.style.withSize(lettering.get(0)).withWrap(lettering.get(1));
                machine.lentStyle = text.style;
            }
            text.style = snapshot.restyled() ? Objects.requireNonNull(machine.ownStyle) : text.style;
        }
    }

    /** Whether a style that was set later shows in place of the draw's. */
    boolean isRestyled(StateMachine machine) {
        Text text = texts.get(machine.node().entity());
        return text != null && machine.ownStyle != null && !text.style.equals(machine.lentStyle);
    }

    TextStyle ownStyle(int entity, @Nullable StateMachine machine) {
        return machine == null || machine.ownStyle == null || isRestyled(machine)
                ? texts.get(entity).style
                : machine.ownStyle;
    }

    /** Whether a text that was set later shows in place of the draw's. */
    boolean isRetexted(StateMachine machine) {
        return machine.ownWords != null
                && machine.state != null
                && machine.state.draw != null
                && machine.state.draw.words != null
                && !showsLentWords(machine);
    }

    Words ownWords(int entity, @Nullable StateMachine machine) {
        return machine != null && showsLentWords(machine)
                ? Objects.requireNonNull(machine.ownWords)
                : texts.get(entity).words;
    }

    @SuppressWarnings("ReferenceEquality") // The question is whether they are still the very ones that were lent.
    private boolean showsLentWords(StateMachine machine) {
        Text text = texts.get(machine.node().entity());
        return text != null
                && machine.ownWords != null
                && machine.state != null
                && machine.state.draw != null
                && text.words == machine.state.draw.words;
    }

    /** Gives the object its own text back, unless it has been given a new one since. */
    @SuppressWarnings("ReferenceEquality") // The question is whether it is still the very one that was lent.
    void takeTextBack(StateMachine machine) {
        Draw draw = machine.state == null ? null : machine.state.draw;
        Text text = texts.get(machine.node().entity());
        if (draw != null && text != null && machine.ownWords != null && machine.ownStyle != null) {
            text.words = text.words == draw.words ? machine.ownWords : text.words;
            text.style = text.style == machine.lentStyle ? machine.ownStyle : text.style;
            Entities.changed(world, machine.node().entity());
        }
        machine.ownWords = null;
        machine.ownStyle = null;
    }

    private static @Nullable Picture pictureOf(StateMachine machine, Draw draw) {
        return draw.frames.picture() == null ? machine.ownPicture : draw.frames.picture();
    }
}
