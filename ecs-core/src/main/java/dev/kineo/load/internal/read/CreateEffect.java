package dev.kineo.load.internal.read;

import com.artemis.World;
import dev.kineo.expr.AccessLevel;
import dev.kineo.expr.internal.Expressions;
import dev.kineo.expr.internal.Term;
import dev.kineo.load.internal.check.Requirement;
import dev.kineo.load.internal.compile.AttributeValue;
import dev.kineo.load.internal.compile.Kind;
import dev.kineo.load.internal.compile.SceneTexts;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.Effect;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.time.internal.Parts;
import dev.kineo.xml.internal.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The effect {@code create}. Its attributes are worked out as it runs, and the instance is made when its turn comes. */
public final class CreateEffect implements Effect {
    private final Element element;
    private final List<Argument> arguments;
    private final @Nullable ObjectReference parent;

    private CreateEffect(Element element, List<Argument> arguments, @Nullable ObjectReference parent) {
        this.element = element;
        this.arguments = arguments;
        this.parent = parent;
    }

    public static CreateEffect read(Tag tag, Scope scope) {
        List<Argument> arguments = Stream.concat(Stream.ofNullable(tag.given("kn")), tag.extras.stream())
                .map(given -> argument(given, scope))
                .toList();
        ObjectReference parent = tag.has("parent") ? scope.target(tag, "parent") : null;
        AttributeValue id = AttributeValue.find(tag.extras, "id");
        if (id != null && !id.isEmpty()) {
            scope.compilation.diagnostics.error(
                    id.spot(), "a created object's id is its kind's, a colon and a count; remove this one");
        }
        if (tag.string("kn").equals(Kind.PLAIN)) {
            tag.error("kn", "<create> makes an instance of a kind; declare one with <kind>, and name it here");
        }
        scope.body.needs.add(new Requirement.Instance(
                tag.element, arguments.stream().map(Argument::atLoad).toList(), parent));
        return new CreateEffect(tag.element, arguments, parent);
    }

    /** Whether an attribute is the instance's, so that it is checked only once the kind has taken its parameters. */
    public static boolean passesOn(String element, String attribute) {
        return element.equals("create") && !attribute.equals("kn") && !attribute.equals("parent");
    }

    @Override
    public void apply(World world, int entity, int owner) {
        List<AttributeValue> attributes = new ArrayList<>(arguments.size());
        for (Argument argument : arguments) {
            attributes.add(argument.now(world, owner));
        }
        Entities entities = Entities.of(world);
        Node into = parent == null ? entities.current().root() : entities.find(parent, owner);
        if (into != null) {
            Parts.get(world, Instantiator.class)
                    .kindFactory()
                    .createLater(element, attributes, into, entities.node(owner));
        }
    }

    private static Argument argument(AttributeValue given, Scope scope) {
        if (given.value() instanceof AttributeValue.Literal || given.text().indexOf('{') < 0) {
            return new Argument(given, null, null);
        }
        List<Term> pieces = scope.pieces(given.text(), given.spot(), AccessLevel.RANDOM);
        Term term = pieces.size() == 1 && !(pieces.get(0) instanceof Term.Quoted)
                ? pieces.get(0)
                : new Term.Verbal(Expressions.words(pieces));
        return new Argument(
                given, term, term instanceof Term.Verbal ? scope.compilation.texts.passed(scope, given) : null);
    }

    /** An attribute, and the expression that gives it if it has one. */
    private record Argument(
            AttributeValue written, @Nullable Term term, SceneTexts.@Nullable Once<AttributeValue.Literal> message) {
        AttributeValue atLoad() {
            if (message != null) {
                return written.with(new AttributeValue.Pending(written.text(), written.spot()));
            }
            return term == null
                    ? written
                    : written.with(term instanceof Term.Verbal ? AttributeValue.Unknown.VALUE : (Object) Double.NaN);
        }

        AttributeValue now(World world, int owner) {
            if (message != null) {
                return written.with(message.take(world, owner));
            }
            if (term instanceof Term.Numeric number) {
                return written.with(number.value().get(world, owner));
            }
            if (term instanceof Term.Either either) {
                return written.with(
                        either.isText().get(world, owner) == 0
                                ? (Object) either.number().get(world, owner)
                                : AttributeValue.ofArgument(
                                        written.name(), either.shown().read(world, owner)));
            }
            return term == null
                    ? written
                    : written.with(AttributeValue.ofArgument(
                            written.name(), term.words().read(world, owner)));
        }
    }
}
