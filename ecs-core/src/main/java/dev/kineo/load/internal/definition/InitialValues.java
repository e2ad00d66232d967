package dev.kineo.load.internal.definition;

import com.artemis.Component;
import com.artemis.World;
import dev.kineo.input.Hit;
import dev.kineo.input.Pickable;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Box;
import dev.kineo.scene.Compositing;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Polygon;
import dev.kineo.scene.Property;
import dev.kineo.scene.Shader;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Transform;
import dev.kineo.scene.VerticalAlign;
import dev.kineo.scene.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an object's attributes give it. A save holds only what differs from this, so that an edit shows. */
public interface InitialValues {
    Property PIVOT_X = Property.of("px", Box.class, box -> box.pivotX, (box, share) -> {
        box.pivotX = share;
        box.followsFrame = false;
    });
    Property PIVOT_Y = Property.of("py", Box.class, box -> box.pivotY, (box, share) -> {
        box.pivotY = share;
        box.followsFrame = false;
    });

    Property TILE =
            Property.of("tile", Sprite.class, sprite -> sprite.tile ? 1 : 0, (sprite, on) -> sprite.tile = on != 0);
    Property SORT =
            Property.of("sort", Compositing.class, how -> how.sortByY ? 1 : 0, (how, on) -> how.sortByY = on != 0);
    Property CLIP = Property.of("clip", Compositing.class, how -> how.clip ? 1 : 0, (how, on) -> how.clip = on != 0);
    Property GROUP =
            Property.of("group", Compositing.class, how -> how.group ? 1 : 0, (how, on) -> how.group = on != 0);
    Property PARALLAX =
            Property.of("parallax", Compositing.class, how -> how.parallax, (how, factor) -> how.parallax = factor);

    /** As its {@link VerticalAlign#share}. */
    Property VALIGN = Property.of(
            "valign",
            Text.class,
            text -> text.valign.share(),
            (text, share) -> text.valign =
                    share <= 0 ? VerticalAlign.TOP : share >= 1 ? VerticalAlign.BOTTOM : VerticalAlign.MIDDLE);

    Property UPRIGHT =
            Property.of("upright", Compositing.class, how -> how.upright ? 1 : 0, (how, on) -> how.upright = on != 0);
    Property RAISED =
            Property.of("raised", Compositing.class, how -> how.raised ? 1 : 0, (how, on) -> how.raised = on != 0);
    Property BLOCKS = Property.of(
            "blocks", Pickable.class, pickable -> pickable.blocks ? 1 : 0, (pickable, on) -> pickable.blocks = on != 0);

    Property SCROLL_X = Property.of("scrollX", Compositing.class, how -> how.scrollX, (how, x) -> how.scrollX = x);

    Property SCROLL_Y = Property.of("scrollY", Compositing.class, how -> how.scrollY, (how, y) -> how.scrollY = y);

    /** Every number of an object that is saved. */
    List<Property> PROPERTIES = Stream.concat(
                    Property.BUILT_IN.stream(),
                    Stream.of(
                            PIVOT_X,
                            PIVOT_Y,
                            VALIGN,
                            Property.REVEAL,
                            Property.TIME_SCALE,
                            TILE,
                            SORT,
                            CLIP,
                            GROUP,
                            PARALLAX,
                            UPRIGHT,
                            RAISED,
                            BLOCKS,
                            SCROLL_X,
                            SCROLL_Y))
            .toList();

    /** Those of an entity that has only a transform. */
    InitialValues NONE = new InitialValues() {};

    /** Fills in the values of {@link #PROPERTIES}, with NaN for one that cannot be worked out again. */
    default void properties(World world, int entity, double[] into) {
        double[] plain = {
            0,
            0,
            0,
            0,
            0,
            0,
            1,
            1,
            0,
            0,
            1,
            1,
            1,
            1,
            1,
            0,
            0,
            0,
            0,
            Box.MIDDLE,
            Box.MIDDLE,
            Box.MIDDLE,
            1,
            1,
            0,
            0,
            0,
            0,
            1,
            0,
            0,
            0,
            0,
            0
        };
        System.arraycopy(plain, 0, into, 0, plain.length);
    }

    default boolean has(Class<? extends Component> type) {
        return type == Transform.class;
    }

    default @Nullable Picture picture() {
        return null;
    }

    default Words words() {
        return Words.of("");
    }

    default TextStyle style() {
        return TextStyle.DEFAULT;
    }

    default Blend blend() {
        return Blend.NORMAL;
    }

    default @Nullable Shader shader() {
        return null;
    }

    default @Nullable Polygon outline() {
        return null;
    }

    default @Nullable Cursor cursor() {
        return null;
    }

    default Hit hit() {
        return Hit.BOX;
    }
}
