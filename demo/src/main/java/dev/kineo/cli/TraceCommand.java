package dev.kineo.cli;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.internal.tools.Inspection;
import dev.kineo.internal.util.Decimals;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.xml.internal.Diagnostics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "trace", description = "Plays a scene with no window, and prints its objects or its events as CSV.")
final class TraceCommand implements Runnable {
    private static final List<Property> NUMBERS =
            Property.BUILT_IN.subList(0, Property.BUILT_IN.indexOf(Property.VISIBLE) + 1);
    private static final List<String> COLUMNS = Stream.of(
                    Stream.of("t", "obj", "state"),
                    NUMBERS.stream().map(Property::name),
                    Stream.of("res", "col", "row", "text"))
            .flatMap(names -> names)
            .toList();

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    private Path scene;

    @Option(
            names = "--at",
            paramLabel = "MS",
            split = ",",
            converter = Milliseconds.class,
            description = "Prints a row for each object at each of these times.")
    private List<Double> times = new ArrayList<>();

    @Option(names = "--events", description = "Prints what happened instead, up to --until.")
    private boolean events;

    @Option(names = "--until", paramLabel = "MS", converter = Milliseconds.class, description = "When the events end.")
    private @Nullable Double until;

    @Option(
            names = "--property",
            paramLabel = "NAME",
            split = ",",
            description = "Adds a column for each of these properties, such as a module's.")
    private List<String> more = new ArrayList<>();

    @Mixin
    private PlayOptions options;

    @Override
    public void run() {
        if (events && until != null && times.isEmpty()) {
            printEvents(until);
        } else if (!events && until == null && !times.isEmpty()) {
            printObjects();
        } else {
            throw new ParameterException(command.commandLine(), "give either --at 0,250,1000 or --events --until 1000");
        }
    }

    private void printEvents(double end) {
        Table table = new Table(command.commandLine().getOut(), List.of("t", "obj", "event", "name"));
        options.play(options.builder(scene), scene, end, player -> listen(player, table), player -> {
            table.begin();
            player.playTo(player.reachable(end));
        });
    }

    private static void listen(Player player, Table table) {
        Kineo kineo = player.kineo();
        new Inspection(kineo).onEvent(event -> {
            // The step runs on past a quit, and its length must not show.
            if (!kineo.hasQuit()) {
                player.progress().makeRoom();
                table.row(List.of(player.now(), event.object(), event.kind(), event.name()));
            }
        });
    }

    private void printObjects() {
        Table table = new Table(
                command.commandLine().getOut(),
                Stream.concat(COLUMNS.stream(), more.stream()).toList());
        options.play(options.builder(scene), scene, Collections.max(times), player -> {}, player -> {
            Inspection inspection = new Inspection(player.kineo());
            List<Property> properties = more.stream()
                    .map(name -> property(name, inspection.properties()))
                    .toList();
            table.begin();
            for (double time :
                    times.stream().map(player::reachable).sorted().distinct().toList()) {
                player.playTo(time);
                if (player.kineo().hasQuit()) {
                    player.tell("kineo: warning: the game has quit, so it has no rows for the later times");
                    return;
                }
                player.progress().makeRoom();
                inspection.objects().toList().forEach(actor -> table.row(cells(player, actor, properties)));
            }
        });
    }

    private static Property property(String name, Map<String, Property> known) {
        Property property = known.get(name);
        if (property == null) {
            throw new IllegalArgumentException("there is no property %s; %s"
                    .formatted(Diagnostics.quote(name), Diagnostics.cure(name, known.keySet())));
        }
        return property;
    }

    private static List<String> cells(Player player, Actor actor, List<Property> properties) {
        List<String> cells = new ArrayList<>(List.of(player.now(), actor.name(), actor.state()));
        NUMBERS.forEach(property -> cells.add(Decimals.plain(actor.get(property))));
        Sprite sprite = player.kineo().world().getMapper(Sprite.class).get(actor.id());
        cells.addAll(
                sprite == null || sprite.picture == null
                        ? List.of("", "", "")
                        : List.of(
                                sprite.picture.name(), Integer.toString(sprite.column), Integer.toString(sprite.row)));
        cells.add(actor.text());
        properties.forEach(property -> cells.add(Decimals.plain(actor.get(property))));
        return cells;
    }
}
