package dev.kineo.machine;

import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import dev.kineo.action.ActionManager;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Text;
import dev.kineo.time.internal.Service;
import java.util.Objects;

/** Shows what a state draws, and the object's own picture and text where it draws nothing. */
final class Looks extends Service {
    @Wire
    private ActionManager actions;

    @Wire
    private ComponentMapper<Sprite> sprites;

    @Wire
    private ComponentMapper<Text> texts;

    void noteOwnPicture(StateMachine machine) {
        Sprite sprite = sprites.get(machine.node().entity());
        machine.ownPicture = sprite == null ? null : sprite.picture;
    }

    void show(StateMachine machine, State state) {
        int entity = machine.node().entity();
        Draw draw = state.draw;
        if (draw == null) {
            if ((machine.ownPicture != null || sprites.has(entity)) && !actions.isAnimated(entity, Property.COLUMN)) {
                sprites.create(entity).show(machine.ownPicture, 0, 0);
            }
            return;
        }
        lendText(machine, draw);
        boolean still = draw.isStill();
        actions.takeOver(entity, Property.COLUMN, still ? draw.frames.first().get(world, entity) : 0);
        actions.takeOver(entity, Property.ROW, still ? draw.frames.row().get(world, entity) : 0);
        sprites.get(entity).picture = draw.frames.picture() == null ? machine.ownPicture : draw.frames.picture();
        if (state.animation != null) {
            machine.own(actions.runNow(entity, state.animation));
        }
    }

    /** Puts a draw's text in the place of the object's own. */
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
        }
    }

    /** Gives the object its own text back, unless it has been given a new one since. */
    @SuppressWarnings("ReferenceEquality") // The question is whether it is still the very one that was lent.
    void takeTextBack(StateMachine machine) {
        Draw draw = machine.state == null ? null : machine.state.draw;
        Text text = texts.get(machine.node().entity());
        if (draw != null && text != null && machine.ownWords != null && machine.ownStyle != null) {
            text.words = text.words == draw.words ? machine.ownWords : text.words;
            text.style = text.style == machine.lentStyle ? machine.ownStyle : text.style;
        }
        machine.ownWords = null;
        machine.ownStyle = null;
    }
}
