package dev.kineo.load.internal.compile;

import dev.kineo.action.internal.Frames;
import dev.kineo.load.internal.definition.Body;
import dev.kineo.load.internal.definition.ObjectAttributes;
import dev.kineo.load.internal.read.PropertySettings;
import dev.kineo.machine.Draw;
import dev.kineo.machine.Init;
import dev.kineo.machine.Machine;
import dev.kineo.machine.Machines;
import dev.kineo.machine.Section;
import dev.kineo.machine.State;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.TextStyle;
import dev.kineo.scene.Value;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Compiles what an object or a kind holds, its child objects aside, into its scope's body. */
final class BodyReader {

    /** The attributes of a draw that can change while its frames play on. */
    private static final Set<String> SHOWN_AT_ONCE = Set.of("res", "text", "size", "font", "align", "wrap");

    private final Scope scope;
    private final Body body;
    private final SectionCompiler sections;

    BodyReader(Scope scope) {
        this.scope = scope;
        body = scope.body;
        sections = new SectionCompiler(scope);
    }

    void read(Element object, ElementType part) {
        Diagnostics diagnostics = scope.compilation.diagnostics;
        VariableReader variables = new VariableReader(scope);
        List<Machine.Part> parts = new ArrayList<>();
        for (Element child : object.children()) {
            ElementType childPart = Tag.partOf(child, part, diagnostics);
            if (childPart == null || child.name().equals("obj") || child.name().equals("param")) {
                continue;
            }
            Tag tag = new Tag(child, childPart, scope.params, diagnostics);
            tag.parent = part.id();
            if (child.name().equals("var")) {
                variables.read(tag, false);
            } else if (child.name().equals("st")) {
                state(tag).ifPresent(parts::add);
            } else if (sections.isSection(tag)) {
                parts.add(sections.section(tag));
            } else if (sections.isRun(tag)) {
                body.runs.add(sections.run(tag));
            } else {
                body.sections.add(scope.actions().effect(tag));
                body.sectionNames.add(tag.name());
            }
        }
        if (!parts.isEmpty()) {
            body.layers.add(parts);
        }
    }

    private Optional<State> state(Tag tag) {
        String id = tag.name("id");
        sections.within(id);
        List<State.Part> parts = new ArrayList<>();
        Map<Section, Long> timers = new HashMap<>(0);
        long frames = 0;
        boolean drawn = false;
        for (Tag child : tag.children()) {
            if (child.name().equals("init")) {
                parts.add(init(child));
            } else if (sections.isSection(child)) {
                Section section = sections.section(child);
                parts.add(section);
                if (child.name().equals("timer")) {
                    timers.put(section, Fingerprint.of(child.element, scope));
                }
            } else if (!child.name().equals("draw")) {
                parts.add(Machines.init(sections.effect(child)));
            } else if (drawn) {
                child.error("a state has one <draw>; remove this one, or show it with a child object");
            } else {
                drawn = true;
                parts.add(draw(child));
                frames = Fingerprint.without(SHOWN_AT_ONCE, child.element, scope);
            }
        }
        sections.within("");
        if (id.isEmpty()) {
            body.features.add(Body.Feature.INCOMPLETE);
            return Optional.empty();
        }
        Body.WrittenState earlier = body.states.putIfAbsent(
                id,
                new Body.WrittenState(
                        Fingerprint.of(tag.element, scope), List.of(tag.element.spot()), frames, Map.copyOf(timers)));
        if (earlier != null) {
            tag.error("id", Compilation.duplicate("state", id, earlier.spots().get(0), tag.spot("id")));
            return Optional.empty();
        }
        return Optional.of(Machines.state(id, parts));
    }

    private Init init(Tag tag) {
        Init init = Machines.init(tag.children().stream().map(sections::effect).toArray(Effect[]::new));
        for (Map.Entry<Property, Value> setting :
                PropertySettings.of(tag, scope).entrySet()) {
            init = init.set(setting.getKey(), setting.getValue());
        }
        if (tag.has("w") || tag.has("h")) {
            body.features.add(Body.Feature.SETS_SIZE);
        }
        return tag.flag("once") ? init.once() : init;
    }

    private Draw draw(Tag tag) {
        Frames frames = scope.frames(tag);
        Picture picture = frames.picture();
        Draw draw = (picture == null ? Machines.draw() : Machines.draw(picture))
                .frames(frames.row(), frames.first(), frames.last());
        draw = tag.has("fps") ? draw.fps(scope.value(tag, "fps")) : draw;
        if (tag.has("text")) {
            body.features.add(Body.Feature.TEXT);
            draw = draw.text(scope.shown(tag, "text"));
        }
        if (ObjectAttributes.hasStyle(tag)) {
            TextStyle style =
                    ObjectAttributes.style(tag, scope, scope.frames.owner().style());
            draw = draw.style(style, late(tag, "size", style.size()), late(tag, "wrap", style.wrap()));
        }
        String go = scope.ownState(tag, "go");
        return !go.isEmpty() ? draw.go(go) : tag.flag("loop") ? draw : draw.once();
    }

    private Value late(Tag tag, String attribute, double otherwise) {
        return tag.get(attribute) instanceof AttributeValue.Late ? scope.value(tag, attribute) : Value.of(otherwise);
    }
}
