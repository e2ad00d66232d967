package dev.kineo.load.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.Frames;
import dev.kineo.expr.internal.Decimals;
import dev.kineo.expr.internal.ExpressionFault;
import dev.kineo.expr.internal.Expressions;
import dev.kineo.expr.internal.Names;
import dev.kineo.expr.internal.Reach;
import dev.kineo.expr.internal.Term;
import dev.kineo.expr.internal.Use;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Shader;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.Constant;
import dev.kineo.scene.internal.Reference;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Spot;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where an element stands: in which object and kind of which scene. It gives meaning to names and expressions. */
public final class Scope {
    static final String SELF = "self";

    final Compilation compilation;
    final Params params;
    final Body body;
    final FrameReader frames;

    /** Whether an expression knows its line, so that what was compiled cannot stand in for XML elsewhere. */
    boolean placed;

    /** The most that the last value touches; null if it is made of constants and parameters. */
    private @Nullable Reach reached;

    private final ActionReader actions = new ActionReader(this);
    private final Diagnostics diagnostics;
    private final int up;
    private final boolean global;

    /** The scope of a scene itself. */
    Scope(Compilation compilation, Params params) {
        this(compilation, compilation.scene, params, 0, FrameReader.Owner.NONE, List.of());
    }

    /** The scope of an object that lies {@code up} levels inside its {@code self}, and holds these elements. */
    Scope(Compilation compilation, Body body, Params params, int up, FrameReader.Owner owner, List<Element> elements) {
        this.compilation = compilation;
        this.body = body;
        this.params = params;
        this.up = up;
        global = body == compilation.scene;
        diagnostics = compilation.diagnostics;
        frames = new FrameReader(this, owner, elements);
    }

    public ActionReader actions() {
        return actions;
    }

    public Frames frames(Tag animate) {
        return frames.read(animate);
    }

    /** A number or an expression that is worked out when its entry, effect or leaf starts. */
    public Value value(Tag tag, String attribute) {
        return value(tag, attribute, Reach.DICE);
    }

    public @Nullable Value optional(Tag tag, String attribute) {
        return tag.has(attribute) ? value(tag, attribute) : null;
    }

    public Value value(Tag tag, String attribute, Reach reach) {
        reached = null;
        Object given = tag.get(attribute);
        if (!(given instanceof Given.Late || given instanceof String)) {
            return new Constant(given instanceof Double number ? number : tag.flag(attribute) ? 1 : 0);
        }
        Spot spot = tag.spot(attribute);
        try {
            Value value = expressions(spot, reach)
                    .number(given instanceof Given.Late late ? late.expression() : (String) given);
            Field field = tag.field(attribute);
            value = field.type() == FieldType.FLOAT ? value : converted(value, Decimals::snap);
            return reach == Reach.DICE ? inRange(value, field, spot) : value;
        } catch (ExpressionFault fault) {
            diagnostics.error(spot.plus(fault.offset()), fault.fault());
            return (world, owner) -> 0;
        }
    }

    /** The most that the value which was compiled last touches; null if that is only constants and parameters. */
    @Nullable
    Reach reached() {
        return reached;
    }

    /** A time in milliseconds, as seconds. */
    public Value seconds(Tag tag, String attribute) {
        return converted(value(tag, attribute), number -> number / Tag.MILLISECONDS);
    }

    /** A speed per millisecond, as one per second. */
    public Value perSecond(Tag tag, String attribute) {
        return converted(value(tag, attribute), number -> number * Tag.MILLISECONDS);
    }

    public Words words(Tag tag, String attribute, Reach reach) {
        String text = tag.string(attribute);
        return text.indexOf('{') < 0 && text.indexOf('}') < 0
                ? Words.of(text)
                : Expressions.words(pieces(text, tag.spot(attribute), reach));
    }

    public Reference target(Tag tag, String attribute) {
        return present(tag, attribute, Need.Role.ANY);
    }

    /** An object that something is dropped on. */
    Reference dropTarget(Tag tag, String attribute) {
        return present(tag, attribute, Need.Role.DROP_TARGET);
    }

    /** An object that must be inside the one that names it. */
    public Reference descendant(Tag tag, String attribute) {
        return present(tag, attribute, actions.isTargeted() ? Need.Role.ANY : Need.Role.DESCENDANT);
    }

    /** A state of the object that another attribute names; {@code entered} if this leads there. */
    public String state(Tag tag, String objectAttribute, String attribute, boolean entered) {
        if (tag.isKnown(objectAttribute) && tag.isKnown(attribute)) {
            body.needs.add(new Need.State(
                    reference(tag.string(objectAttribute)), tag.string(attribute), entered, tag.spot(attribute)));
        }
        return tag.string(attribute);
    }

    /** A state of the object itself that this leads to; empty if there is none. */
    public String ownState(Tag tag, String attribute) {
        if (tag.isKnown(attribute)) {
            body.needs.add(new Need.OwnState(tag.string(attribute), tag.spot(attribute)));
        }
        return tag.string(attribute);
    }

    /** A name that is emitted if its field declares it, and otherwise listened for. */
    public String signal(Tag tag, String attribute) {
        if (tag.field(attribute).is(Field.Trait.DECLARES)) {
            compilation.emitted.add(tag.string(attribute));
        }
        if (compilation.thorough && tag.isKnown(attribute)) {
            Usage usage = compilation.usage;
            (tag.field(attribute).is(Field.Trait.DECLARES) ? usage.emitted : usage.heard)
                    .putIfAbsent(tag.string(attribute), tag.spot(attribute));
        }
        return tag.string(attribute);
    }

    @CanIgnoreReturnValue
    public String variable(Tag tag, String attribute, Use use) {
        if (tag.isKnown(attribute)) {
            Stream.of(Use.ANY, use)
                    .distinct()
                    .forEach(each -> body.needs.add(
                            new Need.Declared(tag.string(attribute), each, 0, global, tag.spot(attribute))));
        }
        return tag.string(attribute);
    }

    /** The tag that a {@code run} gives, or a {@code finish} names. */
    public String tag(Tag tag) {
        if (compilation.thorough && tag.isKnown("tag")) {
            Usage usage = compilation.usage;
            (tag.field("tag").is(Field.Trait.DECLARES) ? usage.tags : usage.finished)
                    .putIfAbsent(tag.string("tag"), tag.spot("tag"));
        }
        return tag.string("tag");
    }

    /** A picture, sound or font; null if the attribute is absent or faulty. */
    public <T> @Nullable T asset(Class<T> type, Tag tag, String attribute) {
        if (type == Picture.class && tag.isDecidedInPlay(attribute)) {
            compilation.usage.noteOpenPicture(tag.element.source().file());
        }
        return tag.isKnown(attribute)
                ? compilation.resources.get(type, tag.string(attribute), tag.spot(attribute))
                : null;
    }

    /** An object's shader, whose uniforms must be variables that the object sees. */
    @Nullable
    Shader shader(Tag tag) {
        Shader shader = asset(Shader.class, tag, "shader");
        for (String uniform : shader == null ? List.<String>of() : shader.uniforms()) {
            if (!uniform.equals("time") && !uniform.equals("size")) {
                body.needs.add(new Need.Declared(uniform, Use.ANY, 0, global, tag.spot("shader")));
            }
        }
        return shader;
    }

    /** A file of the game; null if the attribute is absent or faulty. */
    public @Nullable Path file(Tag tag, String attribute) {
        Path file = find(tag, attribute);
        if (file != null) {
            compilation.files.add(file);
        }
        return file;
    }

    /** The same for a file that is read during play. That it is missing keeps no game from starting, but fails a check. */
    public @Nullable Path laterFile(Tag tag, String attribute) {
        Path file = tag.isKnown(attribute) && !compilation.thorough
                ? compilation
                        .folder
                        .inside(tag.spot(attribute).source().file(), tag.string(attribute))
                        .orElse(null)
                : null;
        file = file == null ? find(tag, attribute) : file;
        if (tag.isDecidedInPlay(attribute)) {
            compilation.usage.noteOpenScene();
        }
        if (file != null && compilation.thorough) {
            compilation.usage.destinations.add(file);
        }
        return file;
    }

    /** The file and line of an element, for an error during play. */
    public Supplier<String> place(Tag tag) {
        return tag.element.spot()::toString;
    }

    List<Term> pieces(String text, Spot spot, Reach reach) {
        try {
            return expressions(spot, reach).pieces(text);
        } catch (ExpressionFault fault) {
            diagnostics.error(spot.plus(fault.offset()), fault.fault());
            return List.of(new Term.Verbal(Words.of("")));
        }
    }

    private @Nullable Path find(Tag tag, String attribute) {
        return tag.isKnown(attribute)
                ? compilation.folder.find(tag.string(attribute), tag.spot(attribute), diagnostics)
                : null;
    }

    private Reference present(Tag tag, String attribute, Need.Role role) {
        Reference reference = reference(tag.string(attribute));
        if (tag.isKnown(attribute)) {
            body.needs.add(new Need.Present(reference, role, tag.spot(attribute)));
        }
        return reference;
    }

    /** Notes that play gives an object, named as it is written, a size. */
    void noteResized(String object) {
        if (object.equals(SELF) && up == 0) {
            body.features.add(Body.Feature.SETS_SIZE);
        } else {
            compilation.resized.add(object.substring(object.lastIndexOf('/') + 1));
        }
    }

    /** Has a fixed index checked. One in a kind is left to play, since a test may guard what a parameter gave. */
    void noteItem(String list, Value index, Spot spot) {
        if (index instanceof Constant known && params.kind() == null) {
            body.needs.add(new Need.Declared(list, Use.LIST, known.number(), global, spot));
        }
    }

    static boolean isRelative(String name) {
        return name.equals(SELF) || name.startsWith(SELF + "/");
    }

    private Reference reference(String name) {
        return !global && isRelative(name)
                ? new Reference(up, name.substring(SELF.length()))
                : new Reference(Reference.SCENE_WIDE, name);
    }

    private Value inRange(Value value, Field field, Spot spot) {
        if (field.range().isEmpty()) {
            return value;
        }
        String place = spot.toString();
        DoubleUnaryOperator check = number -> {
            try {
                boolean outside = number < field.min() || number > field.max();
                return field.checked(
                        field.type() == FieldType.INT ? Math.floor(number) : outside ? Decimals.snap(number) : number);
            } catch (IllegalArgumentException refused) {
                String fault = "%s is %s, but %s".formatted(field.id(), Decimals.plain(number), refused.getMessage());
                throw value instanceof Constant
                        ? new ExpressionFault(0, fault)
                        : new ArithmeticException(place + ": error: " + fault);
            }
        };
        return converted(value, check);
    }

    private static Value converted(Value value, DoubleUnaryOperator change) {
        return value instanceof Constant known
                ? new Constant(change.applyAsDouble(known.number()))
                : (world, owner) -> change.applyAsDouble(value.get(world, owner));
    }

    private Expressions expressions(Spot spot, Reach reach) {
        return new Expressions(compilation.loader.vocabulary().library(), new SceneNames(spot), reach);
    }

    /** Notes each name in an expression as something to check. */
    private final class SceneNames implements Names {
        private final Spot spot;

        SceneNames(Spot spot) {
            this.spot = spot;
        }

        @Override
        public void use(String name, Use use, int offset) {
            body.needs.add(new Need.Declared(name, use, 0, global, spot.plus(offset)));
        }

        @Override
        public void item(String list, Value index, int offset) {
            noteItem(list, index, spot.plus(offset));
        }

        @Override
        public void reach(Reach reach) {
            reached = reached == null || reach.compareTo(reached) > 0 ? reach : reached;
        }

        @Override
        public Reference object(String name, int offset) {
            Reference reference = reference(name);
            body.needs.add(new Need.Present(reference, Need.Role.ANY, spot.plus(offset)));
            return reference;
        }

        @Override
        public String place(int offset) {
            placed = true;
            return spot.plus(offset).toString();
        }
    }
}
