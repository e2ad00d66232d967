package dev.kineo.cli.chart;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.cli.chart.Flowchart.Arrow;
import dev.kineo.cli.chart.Flowchart.Shape;
import dev.kineo.load.internal.logic.Access;
import dev.kineo.load.internal.logic.Figure;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.load.internal.logic.Outline;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Draws an outline: a frame of states for each object, and dotted links for what one object does to another. */
public final class LogicChart {
    private static final int LONGEST_TEXT = 40;

    private final Map<String, Figure> figures = new LinkedHashMap<>();
    private final Flowchart chart = new Flowchart();

    /** The modules' words that set off a section. */
    private final Set<String> heard;

    public LogicChart(Outline outline) {
        outline.figures().stream()
                .filter(figure -> figure.origin() != Figure.Origin.UNUSED
                        && !figure.spot().source().isBuiltIn())
                .forEach(figure -> figures.putIfAbsent(figure.name(), figure));
        heard = outline.lines()
                .filter(line -> line.type().isSection())
                .flatMap(Line::reads)
                .filter(Access::isOfModule)
                .map(Access::name)
                .collect(Collectors.toSet());
    }

    /** Those of the objects that can be drawn. */
    public List<String> names() {
        return List.copyOf(figures.keySet());
    }

    public Flowchart draw(Predicate<String> wanted) {
        List<Figure> drawn = figures.values().stream()
                .filter(figure -> wanted.test(figure.name()))
                .toList();
        // States first, so that frames and states stand in document order whatever names them.
        for (Figure figure : drawn) {
            figure.layers().stream()
                    .flatMap(LogicChart::lines)
                    .filter(Line::isState)
                    .forEach(line -> state(figure.name(), line.value("id")));
        }
        for (Figure figure : drawn) {
            for (Figure.Layer layer : figure.layers()) {
                lines(layer).forEach(line -> {
                    Site site = new Site(figure.name(), line.isState() ? line.value("id") : "", layer);
                    (line.isState() ? line.children() : List.of(line)).forEach(section -> section(section, site));
                });
            }
        }
        return chart;
    }

    private static Stream<Line> lines(Figure.Layer layer) {
        return layer.lines().stream().filter(line -> !line.element().source().isBuiltIn());
    }

    private void section(Line section, Site site) {
        section.conditions().forEach(condition -> causes(condition, site));
        causes(section, site);
        String conditions =
                section.conditions().stream().map(line -> condition(line, site)).collect(Collectors.joining(" and "));
        String label = trigger(section, site) + (conditions.isEmpty() ? "" : " if " + conditions);
        section.destination().ifPresent(go -> chart.link(node(site), Arrow.SOLID, label, state(site.object, go)));
        results(section, site, label);
        effects(section, site, label, label);
    }

    private void effects(Line holder, Site site, String outer, String label) {
        for (Line line : holder.children()) {
            if (line.role() != Role.CONDITION) {
                causes(line, site);
                results(line, site, label);
                String inner = line.role() == Role.OTHERWISE
                        ? outer + ", unless " + condition(holder, site)
                        : line.type().hasCondition() && (line.has("test") || line.has("st"))
                                ? label + ", if " + condition(line, site)
                                : label;
                effects(line, site, label, inner);
            }
        }
    }

    /** Links the names that a line listens for, and the states of other objects that it looks at, to where it stands. */
    private void causes(Line line, Site site) {
        line.reads().filter(read -> !read.name().equals(Access.ANY)).forEach(read -> {
            String object = site.layer.resolve(read.object());
            if (read.sort() == Access.Sort.SIGNAL
                    || (read.isOfModule() && line.type().isSection())) {
                chart.link(chart.node(Shape.NAME, read.name()), Arrow.DOTTED, "", node(site));
            } else if (read.sort() == Access.Sort.STATE
                    && !List.of(site.object, Access.OWNER, Access.ANY).contains(object)) {
                chart.link(state(object, read.name()), Arrow.WATCHED, "", node(site));
            }
        });
    }

    /** Links where a line stands to what it sets off. */
    private void results(Line line, Site site, String label) {
        List<String> ends = new ArrayList<>();
        line.statesSet().forEach(set -> ends.add(state(site.layer.resolve(set.object()), set.name())));
        line.changes().filter(change -> !change.name().equals(Access.ANY)).forEach(change -> {
            Figure created =
                    change.sort() == Access.Sort.KIND ? figures.get(Outline.nameOfCreated(change.name())) : null;
            if (change.sort() == Access.Sort.SIGNAL || (change.isOfModule() && heard.contains(change.name()))) {
                ends.add(chart.node(Shape.NAME, change.name()));
            } else if (created != null) {
                ends.add(state(created.name(), created.initial()));
            } else if (change.is(Access.SCENE) || change.is(Access.SAVES)) {
                ends.add(chart.node(Shape.SCENE, destinationOf(line)));
            }
        });
        ends.forEach(end -> chart.link(node(site), Arrow.DOTTED, label, end));
    }

    /** The scene that a line goes to, or else its name and what it must be given. */
    private static String destinationOf(Line line) {
        return line.changes()
                .filter(change -> change.sort() == Access.Sort.FILE)
                .map(change -> line.value(change.attribute()))
                .findFirst()
                .orElseGet(() -> line.type().id()
                        + line.type().required().stream()
                                .map(field -> " " + line.value(field.id()))
                                .collect(Collectors.joining()));
    }

    private String node(Site site) {
        return state(site.object, site.state);
    }

    /** With no state, the object as a whole. */
    @CanIgnoreReturnValue
    private String state(String object, String state) {
        Figure figure = figures.get(object);
        String title = figure == null ? object : title(figure);
        String initial = figure == null ? "" : figure.initial();
        return state.isEmpty()
                ? chart.node(object, title, Shape.ANY, initial.isEmpty() ? "always" : "any state")
                : chart.node(object, title, state.equals(initial) ? Shape.INITIAL : Shape.STATE, state);
    }

    private static String title(Figure figure) {
        if (figure.name().equals(Outline.nameOfCreated(figure.kind()))) {
            return "each new " + figure.kind();
        }
        if (figure.isAnonymous()) {
            return "%s at line %d of %s"
                    .formatted(
                            figure.kind().isEmpty() ? "object" : figure.kind(),
                            figure.spot().line(),
                            figure.spot().source().file().getFileName());
        }
        return figure.kind().isEmpty() ? figure.name() : figure.name() + ", a " + figure.kind();
    }

    private static String trigger(Line section, Site site) {
        return switch (section.role()) {
            case ENTRY -> "on entry";
            case RUN -> "at the start";
            case DRAW -> "last frame";
            case TIMER ->
                !section.value("tm").isEmpty()
                        ? "after " + brief(section.value("tm")) + " ms"
                        : section.children().stream().anyMatch(child -> child.role() == Role.MOTION)
                                ? "on arrival"
                                : "at once";
            default -> section.type().id() + (section.type().isSection() ? particulars(section, site) : "");
        };
    }

    /** The attributes that say which events a section is for. Those that change something are its effects. */
    private static String particulars(Line section, Site site) {
        StringBuilder words = new StringBuilder();
        for (Field field : section.type().fields()) {
            String value = section.value(field.id());
            if (!value.isEmpty()
                    && section.changes().noneMatch(change -> change.attribute().equalsIgnoreCase(field.id()))) {
                words.append(
                        switch (field.type()) {
                            case OBJ_ID -> " on " + site.layer.resolve(value);
                            case BOOL -> section.flag(field.id()) ? " " + field.id() : "";
                            default -> " " + brief(value);
                        });
            }
        }
        return words.toString();
    }

    private static String condition(Line line, Site site) {
        String not = line.flag("not") ? "not " : "";
        return line.value("test").isEmpty()
                ? site.layer.resolve(line.value("obj")) + " is " + not + line.value("st")
                : not.isEmpty() ? brief(line.value("test")) : "not (" + brief(line.value("test")) + ")";
    }

    private static String brief(String expression) {
        return StringUtils.abbreviate(expression, LONGEST_TEXT);
    }

    /** Where a line stands: in which object and state, and in which of its kinds. */
    private record Site(String object, String state, Figure.Layer layer) {}
}
