package dev.kineo.load.internal.compile;

import dev.kineo.action.Action;
import dev.kineo.action.Ease;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.internal.VariableUse;
import dev.kineo.load.GameFile;
import dev.kineo.load.SceneElement;
import dev.kineo.load.internal.read.Conditions;
import dev.kineo.machine.Condition;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.Words;
import dev.kineo.xml.Place;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FilePlace;
import dev.kineo.xml.internal.SourceLocation;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** A checked element and where it stands, as a module's reader sees them. */
public record ScopedElement(Tag tag, Scope scope) implements SceneElement {
    /** A reader of Kineo's own, which needs more of the loader than modules are promised. */
    public static <T> Function<SceneElement, T> reader(BiFunction<Tag, Scope, T> reader) {
        return element -> reader.apply(((ScopedElement) element).tag, ((ScopedElement) element).scope);
    }

    @Override
    public String name() {
        return tag.name();
    }

    @Override
    public String parent() {
        return tag.parent;
    }

    @Override
    public String lastingName(String attribute) {
        return scope.lastingName(Fingerprint.ofAttribute(attribute, tag.element, scope.params));
    }

    @Override
    public String lastingNameWithout(String attribute) {
        return scope.lastingName(Fingerprint.without(Set.of(attribute.toLowerCase(Locale.ROOT)), tag.element, scope));
    }

    @Override
    public void require(String attribute, String... parts) {
        scope.require(tag, attribute, List.of(parts));
    }

    @Override
    public boolean has(String attribute) {
        return tag.has(attribute);
    }

    @Override
    public boolean isKnown(String attribute) {
        return tag.isKnown(attribute);
    }

    @Override
    public boolean isValid() {
        return tag.isSound();
    }

    @Override
    public double number(String attribute) {
        return tag.number(attribute);
    }

    @Override
    public double seconds(String attribute) {
        return tag.seconds(attribute);
    }

    @Override
    public Value value(String attribute) {
        return scope.value(tag, attribute);
    }

    @Override
    public Value value(String attribute, AccessLevel most) {
        return scope.value(tag, attribute, most);
    }

    @Override
    public Optional<AccessLevel> access(String attribute) {
        Value unused = scope.value(tag, attribute);
        return Optional.ofNullable(scope.reached())
                .or(() -> tag.hasBraces(attribute) ? Optional.of(AccessLevel.VARIABLES) : Optional.empty());
    }

    @Override
    public boolean flag(String attribute) {
        return tag.flag(attribute);
    }

    @Override
    public int color(String attribute) {
        return tag.color(attribute);
    }

    @Override
    public String text(String attribute) {
        Field field = tag.field(attribute);
        return switch (field.type()) {
            case SIGNAL -> scope.signal(tag, attribute);
            case VAR_ID -> scope.variable(tag, attribute, VariableUse.ANY);
            case STATE_ID ->
                tag.part.indexOf(field.of()) >= 0 && tag.has(field.of())
                        ? scope.state(tag, field.of(), attribute, true)
                        : scope.ownState(tag, attribute);
            default -> tag.string(attribute);
        };
    }

    @Override
    public <E extends Enum<E>> E choice(String attribute, E otherwise) {
        return tag.choice(attribute, otherwise);
    }

    @Override
    public Words words(String attribute) {
        return scope.shown(tag, attribute);
    }

    @Override
    public double[] numbers(String attribute) {
        return tag.numbers(attribute);
    }

    @Override
    public List<Value> range(String attribute) {
        return scope.values.range(tag, attribute);
    }

    @Override
    public Ease ease(String attribute) {
        tag.easeIsRead |= attribute.equals("ease");
        return scope.actions().ease(tag, attribute);
    }

    @Override
    public Optional<GameFile> file(String attribute) {
        return Optional.ofNullable(scope.file(tag, attribute)).map(scope.compilation::open);
    }

    @Override
    public <T> Optional<T> resource(String attribute, Class<T> type) {
        return Optional.ofNullable(scope.asset(type, tag, attribute));
    }

    @Override
    public Optional<Target> target(String attribute) {
        return tag.get(attribute) == null ? Optional.empty() : Optional.of(scope.target(tag, attribute));
    }

    @Override
    public Optional<Condition> condition() {
        return Stream.of("test", "obj", "st").anyMatch(tag::has)
                ? Optional.of(Conditions.read(tag, scope, AccessLevel.RANDOM, false))
                : Optional.empty();
    }

    @Override
    public List<SceneElement> children() {
        return tag.children().stream()
                .<SceneElement>map(child -> new ScopedElement(child, scope))
                .toList();
    }

    @Override
    public Action actions() {
        return scope.actions().sequence(tag);
    }

    @Override
    public void exclusive(String one, String other) {
        tag.exclusive(one, other);
    }

    @Override
    public void requireSize(String attribute, String... instead) {
        scope.requireSize(tag, attribute, List.of(instead));
    }

    @Override
    public Place place() {
        return placeOf(tag.element.spot());
    }

    @Override
    public Place place(String attribute) {
        return placeOf(tag.spot(attribute));
    }

    /** What keeps its place cannot stand in for the same XML somewhere else. */
    private Place placeOf(SourceLocation location) {
        scope.placed = true;
        return new FilePlace(location, scope.compilation.diagnostics);
    }

    @Override
    public void mayEnter(String attribute, String state) {
        scope.mayEnter(tag, attribute, state);
    }

    @Override
    public String numberVariable(String attribute) {
        return scope.variable(tag, attribute, VariableUse.NUMBER);
    }

    @Override
    public String textVariable(String attribute) {
        return scope.variable(tag, attribute, VariableUse.TEXT);
    }
}
