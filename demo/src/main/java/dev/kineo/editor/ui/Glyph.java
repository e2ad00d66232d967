package dev.kineo.editor.ui;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Choices;
import dev.kineo.editor.names.Names;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Role;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;

/**
 * The icons: strokes on a square of 16, so they are sharp at any scale. {@code M}, {@code L} and {@code Q} move and
 * draw, {@code Z} closes, {@code O} is a circle and {@code R} a rounded rectangle.
 */
public enum Glyph {
    SCENE("R 1.5 2.5 13 11 M 1.5 5.5 L 14.5 5.5"),
    MAP("R 1.5 5.5 5 5 R 10.5 1.5 4 4 R 10.5 10.5 4 4 M 6.5 7 L 10.5 4 M 6.5 9 L 10.5 12"),
    OBJECT("R 2.5 2.5 11 11"),
    MACHINE("R 2.5 2.5 11 11 O 8 8 2"),
    KIND("M 8 1.5 L 14.5 8 L 8 14.5 L 1.5 8 Z"),
    STATE("O 8 8 5"),
    PICTURE("R 1.5 2.5 13 11 M 2 12 L 6 8 L 9 11 L 11 9 L 14 12 O 10.5 6 0.7"),
    FILE("M 3.5 1.5 L 9.5 1.5 L 12.5 4.5 L 12.5 14.5 L 3.5 14.5 Z M 6 8.5 L 10 8.5 M 6 11.5 L 10 11.5"),
    VARIABLE("M 6.5 3 L 5.5 13 M 10.5 3 L 9.5 13 M 3.5 6 L 13 6 M 3 10 L 12.5 10"),
    EVENT("M 9 1.5 L 3.5 9 L 7.5 9 L 7 14.5 L 12.5 7 L 8.5 7 Z"),
    CLOCK("O 8 8 6 M 8 4.5 L 8 8 L 10.5 9.5"),
    CONDITION("M 5 6 Q 5 3 8 3 Q 11 3 11 5.5 Q 11 7 9.5 7.7 Q 8 8.5 8 10 O 8 13 0.3"),
    STEPS("M 3 4.5 L 13 4.5 M 6 8 L 13 8 M 6 11.5 L 13 11.5"),
    EFFECT("M 3 8 L 13 8 M 9.5 4.5 L 13 8 L 9.5 11.5"),
    OPEN("M 1.5 3.5 L 6 3.5 L 7.5 5.5 L 14.5 5.5 L 14.5 13.5 L 1.5 13.5 Z"),
    SAVE(
            "M 2.5 2.5 L 11 2.5 L 13.5 5 L 13.5 13.5 L 2.5 13.5 Z M 5.5 2.5 L 5.5 5.5 L 9.5 5.5 M 5.5 13.5 L 5.5 9.5 L 10.5 9.5 L 10.5 13.5"),
    UNDO("M 5.5 3 L 2.5 6 L 5.5 9 M 2.5 6 L 10 6 Q 13.5 6 13.5 9.5 Q 13.5 13 10 13 L 7 13"),
    REDO("M 10.5 3 L 13.5 6 L 10.5 9 M 13.5 6 L 6 6 Q 2.5 6 2.5 9.5 Q 2.5 13 6 13 L 9 13"),
    PLAY("M 4.5 2.5 L 13.5 8 L 4.5 13.5 Z"),
    STOP("R 3.5 3.5 9 9"),
    PAUSE("M 5.5 3 L 5.5 13 M 10.5 3 L 10.5 13"),
    STEP("M 3.5 3.5 L 10 8 L 3.5 12.5 Z M 12.5 3.5 L 12.5 12.5"),
    BACK("M 12.5 3.5 L 6 8 L 12.5 12.5 Z M 3.5 3.5 L 3.5 12.5"),
    REPLAY(
            "M 2.5 2.5 L 2.5 6 L 6 6 M 2.7 6 Q 4.2 2.5 8 2.5 Q 13.2 2.8 13.5 8 Q 13.2 13.2 8 13.5 Q 4.5 13.5 3 10.5 M 7 6 L 10 8 L 7 10 Z"),
    GRID("M 5.5 2 L 5.5 14 M 10.5 2 L 10.5 14 M 2 5.5 L 14 5.5 M 2 10.5 L 14 10.5"),
    FIT(
            "M 2.5 6 L 2.5 2.5 L 6 2.5 M 10 2.5 L 13.5 2.5 L 13.5 6 M 13.5 10 L 13.5 13.5 L 10 13.5 M 6 13.5 L 2.5 13.5 L 2.5 10"),
    LOCK("R 3.5 7.5 9 6.5 M 5.5 7.5 L 5.5 5 Q 5.5 2.5 8 2.5 Q 10.5 2.5 10.5 5 L 10.5 7.5"),
    UNLOCKED("R 3.5 7.5 9 6.5 M 5.5 7.5 L 5.5 4.5 Q 5.5 2 8 2 Q 10.2 2 10.5 4"),
    EYE("M 1.5 8 Q 8 0 14.5 8 Q 8 16 1.5 8 O 8 8 1.7"),
    EYE_SHUT("M 2 6.5 Q 8 13.5 14 6.5 M 8 10 L 8 12.5 M 4.5 9 L 3 11 M 11.5 9 L 13 11"),
    PEN("M 3 11.5 L 5.5 4 L 13 3.5 L 11.5 12.5 Z O 3 11.5 1.1 O 5.5 4 1.1 O 13 3.5 1.1 O 11.5 12.5 1.1"),
    ALIGN_LEFT("M 2.5 2 L 2.5 14 M 5.5 5.5 L 13.5 5.5 M 5.5 10.5 L 10 10.5"),
    ALIGN_CENTRE("M 8 2 L 8 14 M 3 5.5 L 13 5.5 M 5 10.5 L 11 10.5"),
    ALIGN_RIGHT("M 13.5 2 L 13.5 14 M 2.5 5.5 L 10.5 5.5 M 6 10.5 L 10.5 10.5"),
    ALIGN_TOP("M 2 2.5 L 14 2.5 M 5.5 5.5 L 5.5 13.5 M 10.5 5.5 L 10.5 10"),
    ALIGN_MIDDLE("M 2 8 L 14 8 M 5.5 3 L 5.5 13 M 10.5 5 L 10.5 11"),
    ALIGN_BOTTOM("M 2 13.5 L 14 13.5 M 5.5 2.5 L 5.5 10.5 M 10.5 6 L 10.5 10.5"),
    SPREAD_ACROSS("M 2.5 2.5 L 2.5 13.5 M 13.5 2.5 L 13.5 13.5 M 8 5 L 8 11"),
    SPREAD_DOWN("M 2.5 2.5 L 13.5 2.5 M 2.5 13.5 L 13.5 13.5 M 5 8 L 11 8"),
    START("O 8 8 6.5 M 6.5 5.2 L 11 8 L 6.5 10.8 Z"),
    TEST("M 2 4.5 L 3.5 6 L 6 3 M 8.5 4.5 L 14 4.5 M 2 11 L 3.5 12.5 L 6 9.5 M 8.5 11 L 14 11"),
    SOLVE("M 3.5 14.5 L 3.5 2 M 3.5 2.5 L 13 2.5 L 10.5 5.5 L 13 8.5 L 3.5 8.5"),
    PACK("M 8 1.5 L 14 4.5 L 14 11.5 L 8 14.5 L 2 11.5 L 2 4.5 Z M 2 4.5 L 8 7.5 L 14 4.5 M 8 7.5 L 8 14.5"),
    SOUND("M 2 6 L 5 6 L 8.5 3 L 8.5 13 L 5 10 L 2 10 Z M 11 6 Q 12.3 8 11 10 M 13 4 Q 15.6 8 13 12"),
    RENAME("M 2.5 13.5 L 3 10.5 L 11 2.5 L 13.5 5 L 5.5 13 Z M 9.3 4.2 L 11.8 6.7"),
    SWAP("M 2.5 5 L 13 5 M 10.5 2.5 L 13 5 L 10.5 7.5 M 13.5 11 L 3 11 M 5.5 8.5 L 3 11 L 5.5 13.5"),
    LETTER("M 3 13.5 L 8 2.5 L 13 13.5 M 4.8 9.8 L 11.2 9.8"),
    ADD("M 8 3 L 8 13 M 3 8 L 13 8"),
    MORE("M 4.5 6.5 L 8 10 L 11.5 6.5"),
    DOTS("O 3.5 8 0.5 O 8 8 0.5 O 12.5 8 0.5"),
    TARGET("O 8 8 4 M 8 1.5 L 8 5.5 M 8 10.5 L 8 14.5 M 1.5 8 L 5.5 8 M 10.5 8 L 14.5 8"),
    PART(
            "M 7 2.5 Q 7.5 8.5 13.5 9 Q 7.5 9.5 7 15 Q 6.5 9.5 1 9 Q 6.5 8.5 7 2.5 Z M 12.5 1.5 L 12.5 5.5 M 10.5 3.5 L 14.5 3.5"),
    TALK(
            "M 4 2.5 L 12 2.5 Q 14 2.5 14 4.5 L 14 9 Q 14 11 12 11 L 7.5 11 L 4.5 14 L 4.5 11 L 4 11 Q 2 11 2 9 L 2 4.5 Q 2 2.5 4 2.5 Z"),
    SEARCH("O 7 7 4.5 M 10.5 10.5 L 14 14"),
    ERROR("O 8 8 6 M 8 5 L 8 8.5 O 8 11 0.2"),
    WARNING("M 8 2 L 14.5 13.5 L 1.5 13.5 Z M 8 6.5 L 8 9.3 O 8 11.5 0.2"),
    FINE("O 8 8 6 M 5.3 8.2 L 7.2 10 L 10.7 6.2");

    private static final int SIDE = 16;

    private final String strokes;

    Glyph(String strokes) {
        this.strokes = strokes;
    }

    /** The icon of an element, from what the schema says of it. */
    public static Icon of(Item item) {
        if (item.type() == null) {
            return ERROR.icon(Ink.ERROR);
        }
        if (item.is(Tags.OBJECT) && item.children(Tags.STATE).findAny().isPresent()) {
            return MACHINE.icon(Ink.ACCENT);
        }
        boolean unseen = item.is(Tags.RESOURCE)
                && Names.file(item, Tags.SOURCE)
                        .filter(file -> !Choices.hasExtension(file, Choices.PICTURE_FILES))
                        .isPresent();
        return unseen ? FILE.icon(Ink.LIVE) : of(item.type());
    }

    public static Icon of(ElementType type) {
        if (type.id().equals(Tags.SCENE)) {
            return SCENE.icon(Ink.TEXT);
        }
        if (type.isTalk()) {
            return TALK.icon(Ink.MUTED);
        }
        List<Field> fields = type.fields();
        Predicate<FieldType> has = wanted -> fields.stream().anyMatch(field -> field.type() == wanted);
        return switch (fields.stream()
                .filter(Item::isNaming)
                .findFirst()
                .map(Field::type)
                .orElse(FieldType.STRING)) {
            case OBJ_ID -> OBJECT.icon(Ink.ACCENT);
            case KIND_ID -> KIND.icon(Ink.ACCENT);
            case STATE_ID -> STATE.icon(Ink.STATE);
            case RES_ID -> PICTURE.icon(Ink.LIVE);
            case VAR_ID, PARAM_ID -> VARIABLE.icon(Ink.SPOT);
            default -> {
                if (!type.children().isEmpty()) {
                    yield type.role() == Role.TIMER
                            ? CLOCK.icon(Ink.WARNING)
                            : has.test(FieldType.STATE_ID) ? EVENT.icon(Ink.WARNING) : STEPS.icon(Ink.MUTED);
                }
                yield (has.test(FieldType.CONDITION)
                                ? CONDITION
                                : has.test(FieldType.GRAPH_ID) ? PICTURE : has.test(FieldType.FILE) ? FILE : EFFECT)
                        .icon(Ink.MUTED);
            }
        };
    }

    public Icon icon(Ink ink) {
        return new Stroked(this, ink);
    }

    private Path2D shape() {
        Path2D path = new Path2D.Double();
        for (String stroke : strokes.split(" (?=[A-Z])", -1)) {
            double[] n = Stream.of(stroke.split(" ", -1))
                    .skip(1)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            switch (stroke.charAt(0)) {
                case 'M' -> path.moveTo(n[0], n[1]);
                case 'L' -> path.lineTo(n[0], n[1]);
                case 'Q' -> path.quadTo(n[0], n[1], n[2], n[3]);
                case 'O' -> path.append(new Ellipse2D.Double(n[0] - n[2], n[1] - n[2], 2 * n[2], 2 * n[2]), false);
                case 'R' -> path.append(new RoundRectangle2D.Double(n[0], n[1], n[2], n[3], 4, 4), false);
                default -> path.closePath();
            }
        }
        return path;
    }

    private record Stroked(Glyph glyph, Ink ink) implements Icon, FlatLaf.DisabledIconProvider {
        @Override
        public void paintIcon(@Nullable Component component, Graphics graphics, int x, int y) {
            Graphics2D g = Widgets.smooth(graphics);
            g.translate(x, y);
            UIScale.scaleGraphics(g);
            g.setColor(component == null || component.isEnabled() ? ink.color() : Ink.MUTED.color(110));
            g.setStroke(new BasicStroke(1.25f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.draw(glyph.shape());
            g.dispose();
        }

        @Override
        public int getIconWidth() {
            return UIScale.scale(SIDE);
        }

        @Override
        public int getIconHeight() {
            return UIScale.scale(SIDE);
        }

        @Override
        public Icon getDisabledIcon() {
            return this;
        }
    }
}
