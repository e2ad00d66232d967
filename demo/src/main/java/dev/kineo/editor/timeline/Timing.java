package dev.kineo.editor.timeline;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.names.Fields;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Footprint;
import dev.kineo.xml.internal.Role;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the schema tells of how long an action takes. */
final class Timing {
    /** The attribute that holds a duration, in milliseconds. */
    static final String DURATION = "tm";

    /** The milliseconds that stand for a length which only the player, or the rest of the game, decides. */
    static final double STAND_IN = 500;

    private Timing() {}

    /** Whether an item starts its children as one run, or is an option of a choice, which has a timeline of its own. */
    static boolean isRun(Item item) {
        return startsRun(item)
                || (isGroup(item)
                        && item.lineage().anyMatch(Timing::startsRun)
                        && !isGroup(Objects.requireNonNull(item.parent())));
    }

    static boolean startsRun(Item item) {
        return (item.is(Role.RUN) || item.is(Role.MOTION)) && isGroup(item);
    }

    /** Whether it holds actions. A choice holds only options, of which the player picks one. */
    static boolean isGroup(Item item) {
        return item.type() != null
                && child(item.type(), type -> type.role() == Role.DELAY).isPresent();
    }

    /** Its duration, if that is a plain number. */
    static Optional<Double> duration(Item item) {
        return isEffect(item)
                ? Optional.empty()
                : Optional.ofNullable(item.type())
                        .map(type -> type.field(DURATION))
                        .flatMap(field -> literal(item, field));
    }

    /** Whether only playing it tells its length. */
    static boolean isMeasured(Item item) {
        ElementType type = item.type();
        if (type == null || isRun(item) || isEffect(item) || duration(item).isPresent()) {
            return false;
        }
        return type.footprint().waits()
                || type.footprint().opaque()
                || type.hasCondition()
                || type.field(DURATION) != null
                || (isGroup(item)
                        && numberField(item).isPresent()
                        && number(item).isEmpty());
    }

    /** Whether it goes on by itself for good. */
    static boolean isEndless(Item item) {
        Footprint footprint = item.type() == null ? Footprint.NONE : item.type().footprint();
        return !isEffect(item) && footprint.reads().contains("time") && !footprint.waits();
    }

    /** A group's one number: its gap, its count of rounds, or its speed. */
    static Optional<Double> number(Item group) {
        return numberField(group).flatMap(field -> literal(group, field));
    }

    static ElementType delayIn(Item group) {
        return child(Objects.requireNonNull(group.type()), type -> type.role() == Role.DELAY)
                .orElseThrow();
    }

    /** The group that does nothing but play its children in turn. */
    static ElementType sequenceIn(Item group) {
        return child(
                        Objects.requireNonNull(group.type()),
                        type -> type.role() == Role.NONE
                                && type.footprint().equals(Footprint.NONE)
                                && !type.children().isEmpty()
                                && type.fields().stream().allMatch(field -> field.type() == FieldType.EASE))
                .orElseThrow();
    }

    /** The effect that does nothing but tell a name. */
    static ElementType emitIn(Item group) {
        return child(
                        Objects.requireNonNull(group.type()),
                        type -> !type.fields().isEmpty()
                                && type.field(0).type() == FieldType.SIGNAL
                                && type.field(0).is(Field.Trait.DECLARES))
                .orElseThrow();
    }

    /** An effect takes no time in a run, whatever its attributes. It may stand wherever a run may. */
    private static boolean isEffect(Item item) {
        return item.machine().map(Item::type).stream()
                .flatMap(machine -> machine.children().stream())
                .filter(ElementType::isSection)
                .findFirst()
                .filter(section -> section.child(item.element().name()) != null)
                .isPresent();
    }

    private static Optional<Field> numberField(Item group) {
        return Stream.ofNullable(group.type())
                .flatMap(type -> type.fields().stream())
                .filter(field -> field.type().isNumber())
                .findFirst();
    }

    private static Optional<Double> literal(Item item, Field field) {
        return Fields.literal(field, item.value(field.id()))
                .filter(Double.class::isInstance)
                .map(Double.class::cast);
    }

    private static Optional<ElementType> child(ElementType group, Predicate<ElementType> sort) {
        return group.children().stream().filter(sort).findFirst();
    }
}
