package dev.kineo.draw.internal;

import dev.kineo.expr.internal.Variable;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Shader;
import dev.kineo.scene.Target;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.VerticalAlign;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Something that happens between two quads of a {@link DrawList}. The list reuses its steps, so only the fields of its kind mean anything. */
public final class DrawStep {
    /** Of a text, its own space, whose origin is the point on which it is aligned. Of a group, from the unit square to its box. */
    public final Matrix3x2d matrix = new Matrix3x2d();

    public final StringBuilder words = new StringBuilder();

    /** What each uniform of the shader reads, in their order; null for one that has no variable. */
    final List<@Nullable Variable> uniforms = new ArrayList<>(0);

    /** Fills in the numbers of a shader's uniform. A number takes the first place, and a list as many as it has. */
    public void uniform(int index, float[] values) {
        Variable variable = uniforms.get(index);
        Arrays.fill(values, 0);
        if (variable != null && variable.isList()) {
            for (int i = Math.min(values.length, variable.items().length) - 1; i >= 0; i--) {
                values[i] = (float) variable.items()[i];
            }
        } else if (variable != null) {
            values[0] = (float) variable.value();
        }
    }

    public Kind kind = Kind.BLEND;

    /** How many quads come before it. */
    public int at;

    public Blend blend = Blend.NORMAL;
    public @Nullable Clip clip;
    public int ink;
    public TextStyle style = TextStyle.DEFAULT;
    public VerticalAlign valign = VerticalAlign.MIDDLE;

    /** The share of a text's letters that show. */
    public double reveal;

    /** Whose text or group it is; {@link Target#NONE} for a painter's text. */
    public int entity;

    /** Whether an action is moving the text, which should then glide and not keep to whole pixels. */
    public boolean moving;

    public @Nullable Shader shader;

    /** The size of a group's box, in its own pixels. */
    public double width;

    public double height;

    /** How many pixels of the screen a unit of the group's own space takes. */
    public double zoom;

    /** What a batch of sprites shows; the frame is as a quad has it. */
    public @Nullable Picture picture;

    public int frame;

    /** Where a batch begins among the list's {@link SpriteRows}. */
    public int firstSprite;

    /** Where it ends, once another has begun. */
    int endSprite;

    /** What a step does. */
    public enum Kind {
        BLEND,
        CLIP,
        TEXT,
        /** A batch of sprites, in the space of the step's matrix, and multiplied by its ink. */
        SPRITES,
        /** What follows is drawn into an empty picture. */
        BEGIN_GROUP,
        /** That picture is drawn, with the step's ink and shader. */
        END_GROUP
    }
}
