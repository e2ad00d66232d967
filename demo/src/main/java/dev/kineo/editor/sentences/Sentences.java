package dev.kineo.editor.sentences;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.names.Names;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads elements as sentences. Every attribute that is given appears in its element's sentence. */
public final class Sentences {
    private static final int MOST_POINTS_SHOWN = 2;

    private final Supplier<Names> names;

    /** An element with too few attributes to tell its form by keeps the one that it was added in. */
    private final Map<Item, Wording> chosen = new WeakHashMap<>();

    public Sentences(Supplier<Names> names) {
        this.names = names;
    }

    /** A form with labels in place of values, as in "set object to state". */
    public static String sample(ElementType type, Wording wording) {
        return wording.clauses().stream()
                .filter(clause -> !clause.optional())
                .flatMap(clause -> clause.tokens().stream())
                .map(token -> {
                    if (token instanceof Wording.Slot slot) {
                        Field field = Objects.requireNonNull(type.field(slot.attribute()));
                        return slot.offAndOn().isEmpty() ? "‹" + noun(field) + "›" : flagWords(slot, field, "");
                    }
                    return ((Wording.Words) token).text();
                })
                .collect(Collectors.joining());
    }

    /** The field of a section that names the state to go to. It is read last, since that is when it happens. */
    public static Optional<Field> destination(ElementType type) {
        return type.fields().stream()
                .filter(field -> type.isSection()
                        && field.type() == FieldType.STATE_ID
                        && field.of().isEmpty())
                .findFirst();
    }

    public void prefer(Item item, Wording wording) {
        chosen.put(item, wording);
    }

    /** An item's sentence. The {@code opened} attribute, if one is named, is read even if it is not given yet. */
    public List<Piece> of(Item item, String opened) {
        ElementType type = item.type();

        Map<String, Field> rest = new LinkedHashMap<>();
        names.get().fields(item).forEach(field -> rest.put(field.id().toLowerCase(Locale.ROOT), field));
        item.element()
                .attributes()
                .forEach(written -> rest.putIfAbsent(written.name(), Fields.plain(written.name(), "")));
        Map<String, Field> all = Map.copyOf(rest);
        Optional.ofNullable(type)
                .flatMap(Sentences::destination)
                .ifPresent(field -> rest.remove(field.id().toLowerCase(Locale.ROOT)));
        Predicate<String> shown = name -> !item.value(name).isEmpty() || name.equalsIgnoreCase(opened);
        List<Piece> pieces = new ArrayList<>();
        Wording wording = type == null ? null : wording(item, type, shown);
        if (wording == null) {
            pieces.add(Piece.words(item, item.label()));
        } else {
            for (Wording.Clause clause : wording.clauses()) {
                if (!clause.optional() || clause.attributes().anyMatch(shown)) {
                    clause.tokens().forEach(token -> read(item, token, all, pieces));
                    clause.attributes().forEach(name -> rest.remove(name.toLowerCase(Locale.ROOT)));
                }
            }
        }
        for (Field field : rest.values()) {
            if (shown.test(field.id()) || field.is(Field.Trait.REQUIRED)) {
                pieces.add(Piece.words(item, ", "));
                pieces.addAll(labelled(item, field));
            }
        }
        return pieces;
    }

    /** A field after its label, as in "go to open". */
    List<Piece> labelled(Item item, Field field) {
        if (field.type() == FieldType.BOOL
                && field.value().equals("0")
                && Fields.literal(field, item.value(field.id())).equals(Optional.of(true))) {
            return List.of(new Piece(item, noun(field), field, Piece.Sort.GIVEN));
        }
        List<Piece> pieces = new ArrayList<>(List.of(Piece.words(item, noun(field) + " ")));
        addValue(item, field, pieces);
        return pieces;
    }

    /** The form that names most of what is given. */
    private @Nullable Wording wording(Item item, ElementType type, Predicate<String> shown) {
        ToLongFunction<Wording> named =
                form -> form.attributes().stream().distinct().filter(shown).count();
        ToLongFunction<Wording> gaps = form -> form.clauses().stream()
                .filter(clause -> !clause.optional())
                .flatMap(Wording.Clause::attributes)
                .filter(shown.negate())
                .count();
        long most = type.wordings().stream().mapToLong(named).max().orElse(0);
        // One that says more than any form names is whole, so no form should ask for more.
        boolean whole =
                item.element().attributeCount() > most || !item.children().isEmpty();
        return type.wordings().stream()
                .filter(form -> named.applyAsLong(form) == most)
                .min(Comparator.comparing((Wording form) -> !form.equals(chosen.get(item)))
                        .thenComparingLong(form -> whole ? gaps.applyAsLong(form) : 0))
                .orElse(null);
    }

    private void read(Item item, Wording.Token token, Map<String, Field> fields, List<Piece> pieces) {
        if (token instanceof Wording.Slot slot) {
            Field field = Objects.requireNonNull(fields.get(slot.attribute().toLowerCase(Locale.ROOT)));
            String value = item.value(field.id());
            if (slot.offAndOn().isEmpty()
                    || (!value.isEmpty() && Fields.literal(field, value).isEmpty())) {
                addValue(item, field, pieces);
            } else {
                pieces.add(new Piece(
                        item,
                        flagWords(slot, field, value),
                        field,
                        value.isEmpty() ? Piece.Sort.IMPLIED : Piece.Sort.GIVEN));
            }
        } else {
            pieces.add(Piece.words(item, ((Wording.Words) token).text()));
        }
    }

    private static void addValue(Item item, Field field, List<Piece> pieces) {
        String value = item.value(field.id());
        String implied = implied(item, field);
        if (value.isEmpty() && implied.isEmpty()) {
            pieces.add(new Piece(item, noun(field), field, Piece.Sort.MISSING));
            return;
        }
        String effective = value.isEmpty() ? implied : value;
        pieces.add(new Piece(
                item, display(item, field, effective), field, value.isEmpty() ? Piece.Sort.IMPLIED : Piece.Sort.GIVEN));
        boolean number = Fields.literal(field, effective)
                .filter(literal -> !(literal instanceof String))
                .isPresent();
        if (number && !field.unit().isEmpty()) {
            pieces.add(Piece.words(item, (Character.isLetter(field.unit().charAt(0)) ? "\u00a0" : "") + field.unit()));
        }
    }

    /** An object that an element works on, and need not name, is called by its name. */
    private static String implied(Item item, Field field) {
        if (field.is(Field.Trait.REQUIRED)) {
            return "";
        }
        boolean subject = !field.empty().isEmpty()
                && Objects.requireNonNull(item.type()).subject().equals(field.id());
        String name = subject ? subjectOf(item) : "";
        return name.isEmpty() ? Fields.whenEmpty(field) : name;
    }

    /** The name of the object that an element works on; empty if that has none. */
    static String subjectOf(Item item) {
        for (Item link : item.lineage().toList()) {
            ElementType type = link.type();
            if (link.isMachine()) {
                return link.id();
            }
            if (type != null
                    && !type.subject().isEmpty()
                    && !link.value(type.subject()).isEmpty()) {
                return link.value(type.subject());
            }
        }
        return "";
    }

    private static String display(Item item, Field field, String value) {
        Object literal = Fields.literal(field, value).orElse(null);
        if (literal instanceof Boolean on) {
            return on ? "yes" : "no";
        }
        if (field.type() == FieldType.POINTS
                && literal instanceof double[] numbers
                && numbers.length / 2 > MOST_POINTS_SHOWN) {
            return numbers.length / 2 + " points";
        }
        if (field.type() == FieldType.TEXT) {
            String line = value.replace('\n', '↵');
            return Objects.requireNonNull(item.type()).isTalk() ? line : "“" + line + "”";
        }
        return value.matches("\\{[^{}]+}") ? value.substring(1, value.length() - 1) : value;
    }

    private static String flagWords(Wording.Slot slot, Field field, String value) {
        boolean on =
                Fields.literal(field, value.isEmpty() ? field.value() : value).equals(Optional.of(true));
        return slot.offAndOn().get(on ? 1 : 0);
    }

    private static String noun(Field field) {
        return StringUtils.uncapitalize(field.label());
    }
}
