package dev.kineo.cli;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.cli.Flowchart.Arrow;
import dev.kineo.cli.Flowchart.Shape;
import dev.kineo.load.internal.check.Outline;
import dev.kineo.load.internal.check.Outline.Figure;
import dev.kineo.load.internal.check.Outline.Line;
import dev.kineo.scene.internal.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;

/** Draws an outline: a frame of states for each object, and dotted links for what one object does to another. */
final class Logic {
    private static final int LONGEST_TEXT = 40;

    private final Map<String, Figure> figures = new LinkedHashMap<>();
    private final Flowchart chart = new Flowchart();

    Logic(List<Figure> all) {
        all.forEach(figure -> figures.put(figure.name(), figure));
    }

    Flowchart draw(Predicate<Figure> wanted) {
        List<Figure> drawn = figures.values().stream().filter(wanted).toList();
        // States first, so that frames and states stand in document order whatever names them.
        for (Figure figure : drawn) {
            figure.lines().stream()
                    .filter(line -> line.name().equals("st"))
                    .forEach(line -> state(figure.name(), line.value("id")));
        }
        for (Figure figure : drawn) {
            for (Line line : figure.lines()) {
                if (line.name().equals("st")) {
                    line.children().forEach(section -> section(figure.name(), line.value("id"), section));
                } else {
                    section(figure.name(), "", line);
                }
            }
        }
        return chart;
    }

    private void section(String object, String state, Line section) {
        Supplier<String> from = () -> state(object, state);
        String go = section.value("go");
        List<String> conditions = new ArrayList<>();
        for (Line line : section.children()) {
            if (line.name().equals("if")) {
                go = line.value("go").isEmpty() ? go : line.value("go");
                conditions.add(condition(line));
                watch(line, object, from);
            }
        }
        if (section.name().equals("on") && !section.value("name").isEmpty()) {
            chart.link(name(section), Arrow.DOTTED, "", from.get());
        }
        String label = trigger(section) + (conditions.isEmpty() ? "" : " if " + String.join(" and ", conditions));
        if (!go.isEmpty()) {
            chart.link(from.get(), Arrow.SOLID, label, state(object, go));
        }
        effects(section, object, from, label);
    }

    /** Links another object's state, which a condition looks at, to where that condition stands. */
    private void watch(Line condition, String object, Supplier<String> from) {
        if (!condition.value("st").isEmpty() && !condition.value("obj").equals(object)) {
            chart.link(state(condition.value("obj"), condition.value("st")), Arrow.WATCHED, "", from.get());
        }
    }

    private void effects(Line holder, String object, Supplier<String> from, String label) {
        for (Line line : holder.children()) {
            if (line.name().equals("waitfor") && !line.value("name").isEmpty()) {
                chart.link(name(line), Arrow.DOTTED, "", from.get());
            } else if (line.name().equals("waitfor") || line.name().equals("when")) {
                watch(line, object, from);
            }
            String to = switch (line.name()) {
                case "set" ->
                    line.value("st").isEmpty() || line.value("obj").isEmpty()
                            ? ""
                            : state(line.value("obj"), line.value("st"));
                case "emit" -> line.value("name").isEmpty() ? "" : name(line);
                case "create" -> created(line.value("kn"));
                case "goto" -> chart.node(Shape.SCENE, line.value("scene"));
                case "back", "quit" -> chart.node(Shape.SCENE, line.name());
                case "save", "load" -> chart.node(Shape.SCENE, line.name() + " " + line.value("slot"));
                default -> "";
            };
            if (!to.isEmpty()) {
                chart.link(from.get(), Arrow.DOTTED, label, to);
            }
            effects(
                    line,
                    object,
                    from,
                    switch (line.name()) {
                        case "when" -> label + ", if " + condition(line);
                        case "else" ->
                            label.substring(
                                            0,
                                            label.length() - condition(holder).length() - "if ".length()) + "unless "
                                    + condition(holder);
                        default -> label;
                    });
        }
    }

    private String created(String kind) {
        Figure figure = figures.get(Outline.nameOfCreated(kind));
        return figure == null ? "" : state(figure.name(), figure.initial());
    }

    private String name(Line emitOrOn) {
        return chart.node(Shape.NAME, emitOrOn.value("name"));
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
        if (figure.name().indexOf(Node.ANONYMOUS) >= 0) {
            return "%s at line %d of %s"
                    .formatted(
                            figure.kind().isEmpty() ? "object" : figure.kind(),
                            figure.spot().line(),
                            figure.spot().source().file().getFileName());
        }
        return figure.kind().isEmpty() ? figure.name() : figure.name() + ", a " + figure.kind();
    }

    private static String trigger(Line section) {
        return switch (section.name()) {
            case "init" -> "on entry";
            case "run" -> "at the start";
            case "draw" -> "last frame";
            case "timer" ->
                !section.value("tm").isEmpty()
                        ? "after " + brief(section.value("tm")) + " ms"
                        : section.children().stream().anyMatch(Logic::isMotion) ? "on arrival" : "at once";
            case "key" -> "key " + section.value("name") + section.value("control") + (section.flag("up") ? " up" : "");
            case "on" -> "on " + section.value("name");
            case "drop" -> section.value("obj").isEmpty() ? "drop" : "drop on " + section.value("obj");
            default -> section.name();
        };
    }

    private static boolean isMotion(Line line) {
        return List.of("move", "alpha", "rotate", "scale", "motion").contains(line.name());
    }

    private static String condition(Line line) {
        String not = line.flag("not") ? "not " : "";
        return line.value("test").isEmpty()
                ? line.value("obj") + " is " + not + line.value("st")
                : not.isEmpty() ? brief(line.value("test")) : "not (" + brief(line.value("test")) + ")";
    }

    private static String brief(String expression) {
        return StringUtils.abbreviate(expression, LONGEST_TEXT);
    }
}
