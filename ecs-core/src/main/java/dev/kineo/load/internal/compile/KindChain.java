package dev.kineo.load.internal.compile;

import dev.kineo.expr.internal.Datum;
import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.definition.VariableDefinition;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object's kind, and the kinds that it builds on, each with the parameters that it gets. */
final class KindChain {
    /** The object's own kind first. */
    final List<Params> kinds = new ArrayList<>(0);

    /** The live parameters. */
    final List<VariableDefinition> arguments = new ArrayList<>(0);

    private boolean complete = true;

    /**
     * Takes the parameters out of the attributes, and adds those of the kinds and files that the object does not give.
     *
     * @param written the file of the object's element; null if it is made during play
     */
    KindChain(List<AttributeValue> attributes, @Nullable Source written, Compilation compilation) {
        for (AttributeValue kn = take(attributes, "kn"); kn != null; kn = take(attributes, "kn")) {
            Kind kind = find(kn, compilation);
            if (kind == null) {
                break;
            }
            if (Loader.isBuiltIn(kind.element.spot())) {
                // It hands the pivot on to its children.
                inheritPivot(attributes, written, compilation);
            }
            kind.used = true;
            Params params = bind(kind, kn, attributes);
            kinds.add(params);
            inherit(attributes, params.attributes(kind.element, compilation.kindPart, compilation.diagnostics));
        }
        inheritPivot(attributes, written, compilation);
    }

    /** False if a kind is faulty or not known yet. */
    boolean isComplete() {
        return complete;
    }

    List<String> ids() {
        return kinds.isEmpty()
                ? List.of()
                : kinds.stream()
                        .map(params -> Objects.requireNonNull(params.kind()).id)
                        .toList();
    }

    List<String> parameters() {
        return kinds.stream()
                .flatMap(params -> params.values().keySet().stream())
                .toList();
    }

    /** A kind is laid out for the pivot of its own file, so that comes before the file of the instance. */
    private void inheritPivot(List<AttributeValue> attributes, @Nullable Source written, Compilation compilation) {
        if (!compilation.includedPivots.isEmpty()) {
            Stream.concat(
                            kinds.stream()
                                    .map(params -> Objects.requireNonNull(params.kind())
                                            .element
                                            .source()),
                            Stream.ofNullable(written))
                    .forEach(file -> inherit(attributes, compilation.includedPivots.getOrDefault(file, List.of())));
        }
    }

    static void inherit(List<AttributeValue> attributes, List<AttributeValue> defaults) {
        for (AttributeValue inherited : defaults) {
            AttributeValue own = AttributeValue.find(attributes, inherited.name());
            if (!inherited.name().equals("id") && (own == null || own.isEmpty())) {
                attributes.remove(own);
                attributes.add(inherited);
            }
        }
    }

    private @Nullable Kind find(AttributeValue kn, Compilation compilation) {
        String id = kn.text();
        if (kn.isEmpty() || id.equals(Kind.PLAIN)) {
            return null;
        }
        Kind kind = compilation.kinds.get(id);
        if (kinds.size() >= Document.MAX_DEPTH) {
            throw compilation.refusal(kn.spot(), Expansion.TOO_DEEP);
        }
        if (kn.isUnknown()) {
            compilation.usage.createsAnyKind = true;
        } else if (kind == null
                && !compilation.diagnostics.lacksModule(
                        kn.spot(), "there is no kind " + Diagnostics.quote(id), "kind", id)) {
            Set<String> known = compilation.kinds.keySet();
            compilation.undeclared(
                    kn.spot(),
                    "there is no kind " + Diagnostics.quote(id),
                    id,
                    known,
                    "declare it with <kind>, or include the file that does");
        }
        complete = kind != null && !kind.broken;
        return complete ? kind : null;
    }

    private Params bind(Kind kind, AttributeValue kn, List<AttributeValue> attributes) {
        Map<String, AttributeValue> values = new LinkedHashMap<>();
        Set<String> live = new HashSet<>(0);
        kind.defaults.forEach((id, fallback) -> {
            AttributeValue given = take(attributes, id.toLowerCase(Locale.ROOT));
            // A parameter that is left with no value is the instance's fault, so it gets the instance's place.
            AttributeValue unstated = fallback.isEmpty() ? (given == null ? kn : given).with("") : fallback;
            values.put(id, given == null || given.isEmpty() ? unstated : given);
            if (given != null && given.value() instanceof Double number && kind.mayStayLive(id)) {
                live.add(id);
                arguments.add(new VariableDefinition(
                        "$" + id, new Datum.Scalar(number.isNaN() ? 0 : number), null, false, false));
            }
        });
        return new Params(kind, values, live);
    }

    private static @Nullable AttributeValue take(List<AttributeValue> attributes, String name) {
        for (int i = 0; i < attributes.size(); i++) {
            if (attributes.get(i).name().equals(name)) {
                return attributes.remove(i);
            }
        }
        return null;
    }
}
