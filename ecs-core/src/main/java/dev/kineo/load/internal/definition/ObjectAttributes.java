package dev.kineo.load.internal.definition;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.internal.Bindings;
import dev.kineo.input.Hit;
import dev.kineo.load.internal.check.Requirement;
import dev.kineo.load.internal.compile.AttributeValue;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.scene.Blend;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Box;
import dev.kineo.scene.Compositing;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.Font;
import dev.kineo.scene.Frame;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Polygon;
import dev.kineo.scene.Property;
import dev.kineo.scene.Shader;
import dev.kineo.scene.Smooth;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.SpriteFrame;
import dev.kineo.scene.Text;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Tint;
import dev.kineo.scene.Transform;
import dev.kineo.scene.Value;
import dev.kineo.scene.VerticalAlign;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.value.Constant;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object's attributes: where it stands and what it shows as it is made. */
public final class ObjectAttributes implements InitialValues {

    /** The attributes that a live parameter may stand for. */
    public static final Map<String, Property> LATE = Stream.of(
                    Property.X,
                    Property.Y,
                    Property.Z,
                    Property.ROTATION,
                    Property.SCALE_X,
                    Property.SCALE_Y,
                    Property.SKEW_X,
                    Property.SKEW_Y,
                    Property.ALPHA,
                    Property.VISIBLE,
                    Property.FLIP_X,
                    Property.FLIP_Y,
                    Property.TIME_SCALE,
                    Property.REVEAL,
                    TILE,
                    CLIP,
                    GROUP,
                    UPRIGHT,
                    RAISED,
                    PARALLAX)
            .collect(Collectors.toUnmodifiableMap(Property::name, property -> property));

    /** The other numbers of an object, which are written as properties only if they are expressions. */
    static final Map<String, Property> SIZES = Stream.of(
                    Property.WIDTH,
                    Property.HEIGHT,
                    InitialValues.PIVOT_X,
                    InitialValues.PIVOT_Y,
                    Property.of(
                            "size",
                            Text.class,
                            text -> text.style.size(),
                            (text, size) -> text.style = text.style.withSize(size)),
                    Property.of(
                            "wrap",
                            Text.class,
                            text -> text.style.wrap(),
                            (text, wrap) -> text.style = text.style.withWrap(wrap)))
            .collect(Collectors.toUnmodifiableMap(Property::name, property -> property));

    private static final int WHITE = 0xffffff;
    private static final List<String> STYLE = List.of("size", "font", "align", "wrap");

    final @Nullable Picture picture;
    public final @Nullable Words words;
    public final Hit hit;

    /** Whether its width, and its height, are left to a module, which works them out from what it holds. */
    public final boolean autoWidth;

    public final boolean autoHeight;

    /** For each attribute that reads the sizes of objects, which those are. */
    public final Map<String, List<Requirement.SizeRead>> sizesRead;

    private final @Nullable Polygon outline;
    private final @Nullable Cursor cursor;
    private final double x;
    private final double y;
    private final double width;
    private final double height;
    private final double pivotX;
    private final double pivotY;
    private final boolean followsFrame;
    private final boolean pivotMoves;
    private final int color;
    private final Blend blend;
    private final TextStyle style;
    private final @Nullable Shader shader;

    /** The rarer properties, and those that wait for a live parameter. */
    private final List<Setting> settings;

    /** Those that read variables or other objects, and so wait until all of these are there. */
    private final List<Setting> computed;

    public ObjectAttributes(Tag tag, Scope scope, Body body, @Nullable Picture picture, TextStyle style) {
        this.picture = picture;
        this.style = style;
        Picture first = picture == null ? body.firstPicture : picture;
        x = tag.number("x");
        y = tag.number("y");
        SpriteFrame frame = first == null ? null : first.spriteFrame(0, 0);
        Frame pivot = frame != null && frame.hasPivot() ? frame.frame() : null;
        width = tag.has("w") || frame == null ? tag.number("w") : frame.frame().fullWidth();
        height = tag.has("h") || frame == null ? tag.number("h") : frame.frame().fullHeight();
        pivotX = tag.has("px") ? tag.number("px") : pivot == null ? scope.compilation.pivotX : pivot.pivotX();
        pivotY = tag.has("py") ? tag.number("py") : pivot == null ? scope.compilation.pivotY : pivot.pivotY();
        followsFrame = !tag.has("px") && !tag.has("py");
        pivotMoves = followsFrame && pivot != null;
        color = tag.color("color");
        blend = tag.choice("blend", Blend.NORMAL);
        hit = tag.choice("hit", Hit.BOX);
        outline = outline(tag, hit);
        cursor = scope.compilation.cursors.read(tag, "cursor");
        words = tag.has("text") ? scope.shown(tag, "text") : null;
        List<Setting> early = new ArrayList<>(0);
        List<Setting> late = new ArrayList<>(0);
        shader = scope.shader(tag);
        if (tag.string("sort").equalsIgnoreCase("y")) {
            early.add(new Setting(SORT, Value.of(1), false));
        }
        if (tag.isKnown("valign")) {
            early.add(new Setting(
                    VALIGN, Value.of(tag.choice("valign", VerticalAlign.MIDDLE).share()), false));
        }
        autoWidth = tag.isWord("w");
        autoHeight = tag.isWord("h");
        Map<String, List<Requirement.SizeRead>> reads = new HashMap<>(0);
        for (Field field : tag.givenFields()) {
            boolean expression = tag.get(field.id()) instanceof AttributeValue.Late;
            Property property =
                    expression && SIZES.containsKey(field.id()) ? SIZES.get(field.id()) : LATE.get(field.id());
            if (property != null && !((property == Property.X || property == Property.Y) && tag.isKnown(field.id()))) {
                scope.sizesRead.clear();
                Value value = scope.value(tag, field.id());
                if (!scope.sizesRead.isEmpty()) {
                    reads.put(field.id(), List.copyOf(scope.sizesRead));
                }
                (scope.reached() == null ? early : late)
                        .add(new Setting(property, value, scope.reached() == AccessLevel.VARIABLES));
            }
        }
        settings = List.copyOf(early);
        computed = List.copyOf(late);
        sizesRead = Map.copyOf(reads);
    }

    /** The text attributes of an object or a draw, over another style. An expression is left to the caller. */
    public static TextStyle style(Tag tag, Scope scope, TextStyle base) {
        if (!hasStyle(tag)) {
            return base;
        }
        Font font = scope.asset(Font.class, tag, "font");
        return new TextStyle(
                tag.isKnown("size") ? tag.number("size") : base.size(),
                font == null ? base.font() : font,
                tag.isKnown("align") ? tag.choice("align", base.align()) : base.align(),
                tag.isKnown("wrap") ? tag.number("wrap") : base.wrap());
    }

    private static @Nullable Polygon outline(Tag tag, Hit hit) {
        if (tag.has("points") != (hit == Hit.POLYGON) && !tag.isFaulty("hit")) {
            tag.error(
                    tag.has("points") ? "points" : "hit",
                    "an outline needs both hit=\"polygon\" and points; add the other");
        }
        try {
            return tag.isKnown("points") ? Polygon.of(tag.numbers("points")) : null;
        } catch (IllegalArgumentException refused) {
            tag.error("points", String.valueOf(refused.getMessage()));
            return null;
        }
    }

    @Override
    public @Nullable Polygon outline() {
        return outline;
    }

    @Override
    public @Nullable Cursor cursor() {
        return cursor;
    }

    /** Its box as it is made, from its pivot. */
    public Bounds box(Bounds dest) {
        dest.left = Math.min(-pivotX * width, (1 - pivotX) * width);
        dest.right = Math.max(-pivotX * width, (1 - pivotX) * width);
        dest.top = Math.min(-pivotY * height, (1 - pivotY) * height);
        dest.bottom = Math.max(-pivotY * height, (1 - pivotY) * height);
        return dest;
    }

    /** Whether its pivot moves with the frame that it shows. */
    public boolean pivotMoves() {
        return pivotMoves;
    }

    public boolean hasSize() {
        return hit == Hit.POLYGON || hasBox();
    }

    public boolean hasBox() {
        return (width != 0 || autoWidth || isComputed(Property.WIDTH))
                && (height != 0 || autoHeight || isComputed(Property.HEIGHT));
    }

    /** Its pivot or its scale along an axis. A scale that is worked out during play counts as 1. */
    public double constant(String attribute) {
        return switch (attribute) {
            case "px" -> pivotX;
            case "py" -> pivotY;
            case "sx", "sy" ->
                settings.stream()
                        .filter(setting ->
                                setting.property.name().equals(attribute) && setting.value instanceof Constant)
                        .mapToDouble(setting -> ((Constant) setting.value).number())
                        .findFirst()
                        .orElse(1);
            default -> throw new IllegalArgumentException("only px, py, sx and sy can be asked for, not " + attribute);
        };
    }

    private boolean isComputed(Property property) {
        return Stream.concat(settings.stream(), computed.stream()).anyMatch(setting -> setting.property == property);
    }

    public static boolean hasStyle(Tag tag) {
        for (String attribute : STYLE) {
            if (tag.has(attribute)) {
                return true;
            }
        }
        return false;
    }

    /** Gives a new entity its components. One that would hold only defaults is left out. */
    public void addComponents(Mappers mappers, int entity) {
        Transform transform = mappers.transforms.create(entity);
        transform.x = x;
        transform.y = y;
        Box box = mappers.boxes.create(entity);
        box.width = width;
        box.height = height;
        box.pivotX = pivotX;
        box.pivotY = pivotY;
        box.followsFrame = followsFrame;
        if (picture != null) {
            mappers.sprites.create(entity).picture = picture;
        }
        if (isTinted()) {
            Tint tint = mappers.tints.create(entity);
            tint.color(color);
            tint.blend = blend;
        }
        if (hasText()) {
            Text text = mappers.texts.create(entity);
            text.words = words == null ? text.words : words;
            text.style = style;
        }
        if (shader != null) {
            mappers.world.getMapper(Compositing.class).create(entity).shader = shader;
        }
        for (int i = 0; i < settings.size(); i++) {
            Setting setting = settings.get(i);
            setting.property.set(mappers.world, entity, setting.value.get(mappers.world, entity));
        }
    }

    /** Writes the attributes that are worked out: those that read only variables and so stay live, the others, or both. */
    public void compute(World world, Node node, boolean live, boolean once) {
        for (int i = 0; i < computed.size(); i++) {
            Setting setting = computed.get(i);
            if (setting.live && live) {
                Parts.get(world, Bindings.class).bind(node, setting.property, setting.value);
            } else if (!setting.live && once) {
                setting.property.set(world, node.entity(), setting.value.get(world, node.entity()));
                Entities.changed(world, node.entity());
            }
        }
    }

    /** The values that {@link #addComponents} gives, in the order of {@link Property#BUILT_IN}. */
    @Override
    public void properties(World world, int entity, double[] into) {
        Tint tint = new Tint(color);
        InitialValues.super.properties(world, entity, into);
        double[] plain = {
            x, y, width, height, 0, 0, 1, 1, 0, 0, 1, tint.red, tint.green, tint.blue, 1, 0, 0, 0, 0, pivotX, pivotY
        };
        System.arraycopy(plain, 0, into, 0, plain.length);
        Box box = world.getMapper(Box.class).get(entity);
        if (followsFrame && box != null && !box.followsFrame) {
            // A pivot that was set is saved even if it is the same, since it wins over the frames' own.
            into[PROPERTIES.indexOf(PIVOT_X)] = Double.NaN;
        }
        for (Setting setting : settings) {
            if (PROPERTIES.contains(setting.property)) {
                into[PROPERTIES.indexOf(setting.property)] = setting.present(world, entity);
            }
        }
        for (Setting setting : computed) {
            if (PROPERTIES.contains(setting.property)) {
                into[PROPERTIES.indexOf(setting.property)] = setting.live
                                && !Parts.get(world, Bindings.class)
                                        .waitsOnModule(Entities.of(world).node(entity), setting.property)
                        ? setting.present(world, entity)
                        : Double.NaN;
            }
        }
    }

    @Override
    public boolean has(Class<? extends Component> type) {
        boolean added = type == Sprite.class
                ? picture != null
                : type == Tint.class
                        ? isTinted()
                        : type == Compositing.class
                                ? shader != null
                                : type == Text.class ? hasText() : type != Smooth.class;
        return added || holds(settings, type) || holds(computed, type);
    }

    @Override
    public @Nullable Picture picture() {
        return picture;
    }

    @Override
    public Words words() {
        return words == null ? Words.of("") : words;
    }

    @Override
    public TextStyle style() {
        return style;
    }

    @Override
    public Blend blend() {
        return blend;
    }

    @Override
    public Hit hit() {
        return hit;
    }

    @Override
    public @Nullable Shader shader() {
        return shader;
    }

    /** A hash of its place and picture. Saves keep it, so the arithmetic must never change. */
    int mark() {
        return 31 * Arrays.hashCode(new double[] {x, y})
                + (picture == null ? 0 : picture.name().hashCode());
    }

    private boolean isTinted() {
        return color != WHITE || blend != Blend.NORMAL;
    }

    private boolean hasText() {
        return words != null || !style.equals(TextStyle.DEFAULT);
    }

    private static boolean holds(List<Setting> settings, Class<? extends Component> type) {
        return !settings.isEmpty()
                && settings.stream()
                        .anyMatch(setting -> setting.property.component().equals(Optional.of(type)));
    }

    private record Setting(Property property, Value value, boolean live) {
        /** Its value just now; NaN if that cannot be worked out, as when a variable has gone with its object. */
        double present(World world, int entity) {
            try {
                return value.get(world, entity);
            } catch (ArithmeticException | IllegalArgumentException | IndexOutOfBoundsException faulty) {
                return Double.NaN;
            }
        }
    }

    /** The mappers of one world, looked up once. */
    public static final class Mappers {
        final World world;
        final ComponentMapper<Transform> transforms;
        final ComponentMapper<Box> boxes;
        final ComponentMapper<Sprite> sprites;
        final ComponentMapper<Tint> tints;
        final ComponentMapper<Text> texts;

        public Mappers(World world) {
            this.world = world;
            transforms = world.getMapper(Transform.class);
            boxes = world.getMapper(Box.class);
            sprites = world.getMapper(Sprite.class);
            tints = world.getMapper(Tint.class);
            texts = world.getMapper(Text.class);
        }
    }
}
