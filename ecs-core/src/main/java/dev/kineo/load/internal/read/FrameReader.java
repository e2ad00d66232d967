package dev.kineo.load.internal.read;

import dev.kineo.action.internal.Frames;
import dev.kineo.internal.util.Decimals;
import dev.kineo.load.internal.compile.AttributeValue;
import dev.kineo.load.internal.compile.Resources;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.scene.Picture;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.Constant;
import dev.kineo.scene.internal.value.LocatedValue;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.SourceLocation;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** Finds the pictures that an object's draws and animations name, and checks their frames. */
public final class FrameReader {
    private static final Value ZERO = Value.of(0);
    private static final List<String> FRAME_ATTRIBUTES = List.of("r", "c1", "c2");

    /** Whether what was compiled depends on the object's own attributes. */
    public boolean usedOwner;

    private final Scope scope;
    private final Owner owner;
    private final List<Element> elements;
    private boolean surveyed;
    private boolean changesPicture;

    public FrameReader(Scope scope, Owner owner, List<Element> elements) {
        this.scope = scope;
        this.owner = owner;
        this.elements = elements;
    }

    /** A picture that is not declared, cut into cells of its object's size; or null, with an error. */
    public static @Nullable Picture cut(Picture whole, Owner owner, SourceLocation spot, Diagnostics diagnostics) {
        if (owner.width >= 1
                && owner.height >= 1
                && owner.width <= whole.frameWidth()
                && owner.height <= whole.frameHeight()) {
            return new Picture(whole.name(), whole.bitmap(), (int) owner.width, (int) owner.height, whole.filter());
        }
        diagnostics.error(
                spot,
                "the picture %s is not declared, so its frames are the size of the object; give the object a w and h of at most %s x %s, or declare a <res> with cols and rows"
                        .formatted(Diagnostics.quote(whole.name()), whole.frameWidth(), whole.frameHeight()));
        return null;
    }

    public Owner owner() {
        usedOwner = true;
        return owner;
    }

    /** The frames of a {@code draw} or an {@code animate}. The picture is null if there is none, or it is the one shown. */
    public Frames read(Tag tag) {
        boolean draw = tag.name().equals("draw");
        boolean own = !scope.actions().isTargeted();
        Value row = scope.value(tag, "r");
        Value first = scope.value(tag, "c1");
        Value last = tag.isFaulty("c2") ? null : scope.optional(tag, "c2");
        boolean firstFrame = row.equals(ZERO) && first.equals(ZERO) && (last == null || last.equals(ZERO));
        Picture picture = null;
        if (tag.isDecidedInPlay("res")) {
            scope.compilation.usage.noteOpenPicture(tag.element.source().file());
        }
        if (tag.isKnown("res")) {
            picture = picture(tag.string("res"), tag.spot("res"), own);
        } else if (!tag.has("res") && !firstFrame && own && !owner().res.isEmpty() && (draw || keepsItsPicture())) {
            picture = picture(owner.res, null, true);
        }
        if (picture != null && tag.has("res") && !tag.has("c1") && !tag.has("c2")) {
            last = Frames.of(picture).last();
        }
        if (picture != null) {
            check(tag, "r", row, picture, picture.rows(), "row");
            check(tag, "c1", first, picture, picture.columns(), "column");
            check(tag, "c2", last, picture, picture.columns(), "column");
            if (own && tag.has("res") && scope.body.firstPicture == null) {
                scope.body.firstPicture = picture;
            }
        }
        boolean settled = draw
                && row instanceof Constant
                && first instanceof Constant
                && (last == null || last instanceof Constant);
        return new Frames(
                tag.has("res") ? picture : null, settled ? row : new LocatedValue(row, scope.place(tag)), first, last);
    }

    /** The time of each frame, if an element plays a clip or frames with times of their own. An artist may change these, and how many they are. */
    public double[] timesPlayedBy(Element element) {
        if (element.attribute("res") == null
                || !(element.name().equals("draw") || element.name().equals("animate"))) {
            return ArrayUtils.EMPTY_DOUBLE_ARRAY;
        }
        AttributeValue res = AttributeValue.find(
                scope.params.attributes(element, scope.compilation.objectPart, new Diagnostics()), "res");
        Picture picture = res == null ? null : scope.compilation.resources.known(res.text());
        return picture != null && (picture.isClip() || Frames.of(picture).areTimed())
                ? IntStream.range(0, picture.columns())
                        .mapToDouble(column -> picture.spriteFrame(column, 0).seconds())
                        .toArray()
                : ArrayUtils.EMPTY_DOUBLE_ARRAY;
    }

    /** With no spot it is the object's own picture, whose faults the object reports. */
    private @Nullable Picture picture(String id, @Nullable SourceLocation spot, boolean own) {
        Resources resources = scope.compilation.resources;
        Picture picture = spot == null ? resources.known(id) : resources.get(Picture.class, id, spot);
        if (picture == null || resources.isDeclared(id) || !own) {
            return picture;
        }
        survey();
        return scope.body.cut.contains(id)
                ? cut(picture, owner(), spot == null ? elements.get(0).spot() : spot, scope.compilation.diagnostics)
                : picture;
    }

    private boolean keepsItsPicture() {
        survey();
        return !changesPicture && !owner.layered;
    }

    private void survey() {
        if (!surveyed) {
            surveyed = true;
            elements.forEach(this::survey);
        }
    }

    private void survey(Element element) {
        if (element.name().equals("draw") || element.name().equals("animate")) {
            List<AttributeValue> attributes =
                    scope.params.attributes(element, scope.compilation.objectPart, new Diagnostics());
            AttributeValue res = AttributeValue.find(attributes, "res");
            boolean named = res != null && !res.isEmpty();
            changesPicture |= named;
            if (attributes.stream()
                    .anyMatch(given -> FRAME_ATTRIBUTES.contains(given.name())
                            && !given.text().matches("[+0.,]*"))) {
                scope.body.cut.add(res != null && named ? res.text() : owner().res);
            }
        } else if (!element.name().equals("obj") && !element.name().equals("targeted")) {
            element.children().forEach(this::survey);
        }
    }

    private static void check(
            Tag tag, String attribute, @Nullable Value index, Picture picture, int count, String what) {
        if (index instanceof Constant known && known.number() >= count) {
            tag.error(
                    attribute,
                    "the picture %s has no %s %s; use one from 0 to %s%s"
                            .formatted(
                                    Diagnostics.quote(picture.name()),
                                    what,
                                    Decimals.plain(known.number()),
                                    count - 1,
                                    picture.isClip() || !picture.names().isEmpty()
                                            ? ""
                                            : ", or give its <res> more " + (what.equals("row") ? "rows" : "cols")));
        }
    }

    /**
     * What draws take from their object.
     *
     * @param res its picture's id, or an empty string
     * @param style how its text is set
     * @param width as given, or NaN
     * @param height as given, or NaN
     * @param layered whether it is an instance of a kind, so that its states are in several places
     */
    public record Owner(String res, TextStyle style, double width, double height, boolean layered) {
        public static final Owner NONE = new Owner("", TextStyle.DEFAULT, Double.NaN, Double.NaN, false);
    }
}
