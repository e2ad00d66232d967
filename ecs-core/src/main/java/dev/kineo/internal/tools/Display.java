package dev.kineo.internal.tools;

import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.expr.internal.Messages;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.WindowLink;
import dev.kineo.input.Input;
import dev.kineo.input.internal.Picker;
import dev.kineo.machine.internal.controls.LiveControls;
import dev.kineo.machine.internal.pointer.Gestures;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.Reloads;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.sound.internal.Sounds;
import dev.kineo.sound.internal.Soundtrack;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Parts;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a window or a renderer needs of a world, beside its draw list. */
public final class Display {
    final Reloads reloads;

    private final World world;
    private final Agenda agenda;
    private final Entities entities;

    public Display(World world) {
        this.world = world;
        agenda = world.getSystem(Agenda.class);
        if (agenda == null) {
            throw new IllegalArgumentException("this world is not a game's; pass kineo.world()");
        }
        entities = Entities.of(world);
        reloads = Parts.get(world, Reloads.class);
    }

    /** What should be heard. */
    public Soundtrack soundtrack() {
        return Sounds.of(world);
    }

    /** What the current scene says of itself. */
    public SceneSettings current() {
        return entities.current().sceneSettings();
    }

    /** The same for the lowest that is shown, whose background shows through those over it. */
    public SceneSettings lowest() {
        return entities.shown().get(0).sceneSettings();
    }

    /** The same for the game's first scene, as it was last read. */
    public SceneSettings first() {
        return Parts.get(world, Director.class).firstSceneSettings();
    }

    /** Stands for the current scene. It is another object after any change of scene, load or reload. */
    public Object scene() {
        return entities.current();
    }

    /** The clock's reading, in microseconds. */
    public long now() {
        return agenda.now();
    }

    /** Whether the world is being processed for the last time in this frame. */
    public boolean endsFrame() {
        return agenda.clock().endsFrame();
    }

    public void checkThread() {
        agenda.checkThread();
    }

    /** The cursor that an object under the pointer asks for, if one does. */
    public @Nullable Cursor cursor() {
        Input input = world.getSystem(Input.class);
        return Parts.get(world, Picker.class).cursorAt(input.x(), input.y());
    }

    /** Ends a press that the player has not ended: with no click, and a drag over nothing. */
    public void abandonPress() {
        Parts.get(world, Gestures.class).abandonPress();
    }

    /** Visits the picture of each entity of the scenes that are shown, whether or not it can be seen. */
    public void forEachPicture(Consumer<Picture> visit) {
        ComponentMapper<Sprite> sprites = world.getMapper(Sprite.class);
        List<Layer> shown = entities.shown();
        for (int i = 0; i < shown.size(); i++) {
            Node root = shown.get(i).root();
            for (Node node = root.firstChild(); node != null; node = node.following(root)) {
                Sprite sprite = node.isAlive() ? sprites.get(node.entity()) : null;
                if (sprite != null && sprite.picture != null) {
                    visit.accept(sprite.picture);
                }
            }
        }
    }

    /** A scene's title in the player's language. */
    public String translate(String title) {
        return Messages.of(world).translate(title);
    }

    /** Whether the player is entering text, so that the system's Paste should come as typed text. */
    public boolean isEnteringText() {
        return LiveControls.of(world).isEnteringText();
    }

    /** What the game has copied since this was last asked, if anything. */
    public @Nullable String takeCopied() {
        return Parts.get(world, WindowLink.class).takeCopied();
    }

    /** Tells the game whether its window fills a monitor, and returns whether it should. */
    public boolean settleFullScreen(boolean actual) {
        return Parts.get(world, WindowLink.class).settleFullScreen(actual);
    }
}
