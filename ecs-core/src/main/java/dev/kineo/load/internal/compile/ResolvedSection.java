package dev.kineo.load.internal.compile;

import dev.kineo.action.Ease;
import dev.kineo.expr.internal.VariableUse;
import dev.kineo.load.CustomSection;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.scene.internal.value.Constant;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A game's own section with every name resolved, so that it can be read long after the load. */
public record ResolvedSection(
        ElementType part, Set<String> given, Map<String, Object> values, List<CustomSection> children)
        implements CustomSection {
    public static ResolvedSection of(Tag tag, Scope scope) {
        Set<String> given = new HashSet<>();
        Map<String, Object> values = new HashMap<>();
        for (Field field : tag.part.fields()) {
            Object value = resolve(tag, field, scope);
            if (value != null) {
                values.put(field.id(), value);
            }
            if (tag.has(field.id())) {
                given.add(field.id());
            }
        }
        List<CustomSection> children = tag.children().stream()
                .<CustomSection>map(child -> of(child, scope))
                .toList();
        return new ResolvedSection(tag.part, given, values, children);
    }

    private static @Nullable Object resolve(Tag tag, Field field, Scope scope) {
        String id = field.id();
        if (tag.get(id) == null) {
            return null;
        }
        return switch (field.type()) {
            case FLOAT, INT, CONDITION -> scope.value(tag, id);
            case BOOL -> tag.get(id) instanceof Boolean flag ? flag : scope.value(tag, id);
            case TEXT -> scope.shown(tag, id);
            case FILE -> scope.file(tag, id);
            case EASE -> scope.actions().ease(tag, id);
            case GRAPH_ID -> scope.asset(Picture.class, tag, id);
            case SOUND_ID -> scope.asset(Sound.class, tag, id);
            case OBJ_ID -> scope.target(tag, id);
            case SIGNAL -> scope.signal(tag, id);
            case VAR_ID -> scope.variable(tag, id, VariableUse.ANY);
            case STATE_ID ->
                tag.part.indexOf(field.of()) >= 0 ? scope.state(tag, field.of(), id, true) : scope.ownState(tag, id);
            default -> tag.get(id);
        };
    }

    @Override
    public String name() {
        return part.id();
    }

    @Override
    public boolean has(String attribute) {
        return given.contains(field(attribute).id());
    }

    @Override
    public double number(String attribute) {
        return read(attribute, Constant.class).map(Constant::number).orElse(0.0);
    }

    @Override
    public Value value(String attribute) {
        return read(attribute, Value.class).orElse(Value.of(0));
    }

    @Override
    public boolean flag(String attribute) {
        return read(attribute, Boolean.class).orElse(false);
    }

    @Override
    public int color(String attribute) {
        return read(attribute, Integer.class).orElse(0);
    }

    @Override
    public String text(String attribute) {
        return read(attribute, String.class).orElse("");
    }

    @Override
    public Words words(String attribute) {
        return read(attribute, Words.class).orElse(Words.of(""));
    }

    @Override
    public Optional<Path> file(String attribute) {
        return read(attribute, Path.class);
    }

    @Override
    public Ease ease(String attribute) {
        return read(attribute, Ease.class).orElse(Ease.LINEAR);
    }

    @Override
    public double[] points(String attribute) {
        return read(attribute, double[].class).map(double[]::clone).orElse(new double[0]);
    }

    @Override
    public Optional<Picture> picture(String attribute) {
        return read(attribute, Picture.class);
    }

    @Override
    public Optional<Sound> sound(String attribute) {
        return read(attribute, Sound.class);
    }

    @Override
    public Optional<Target> target(String attribute) {
        return read(attribute, Target.class);
    }

    private <T> Optional<T> read(String attribute, Class<T> type) {
        Field field = field(attribute);
        Object value = values.get(field.id());
        if (value != null && !type.isInstance(value)) {
            throw new IllegalArgumentException(
                    "%s of %s has the type %s; read it with the method for that type, or with value if it is an expression"
                            .formatted(attribute, part, field.type().id()));
        }
        return Optional.ofNullable(type.cast(value));
    }

    private Field field(String attribute) {
        Field field = part.field(attribute);
        if (field == null) {
            throw new IllegalArgumentException(
                    "the schema gives %s no attribute \"%s\"; add a <property> for it".formatted(part, attribute));
        }
        return field;
    }
}
