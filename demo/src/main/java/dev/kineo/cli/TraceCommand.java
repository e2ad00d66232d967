package dev.kineo.cli;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.expr.internal.Decimals;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Parts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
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
        for (EventKind kind : EnumSet.complementOf(EnumSet.of(EventKind.CLICK))) {
            String event = kind.name().toLowerCase(Locale.ROOT);
            Parts.get(kineo.world(), Journal.class).listen(kind, (node, name) -> {
                // The step runs on past a quit, and its length must not show.
                if (!kineo.hasQuit()) {
                    player.progress().makeRoom();
                    table.row(List.of(player.now(), node == null ? "" : node.id(), event, name));
                }
            });
        }
    }

    private void printObjects() {
        Table table = new Table(command.commandLine().getOut(), COLUMNS);
        options.play(options.builder(scene), scene, Collections.max(times), player -> {}, player -> {
            table.begin();
            for (double time :
                    times.stream().map(player::reachable).sorted().distinct().toList()) {
                player.playTo(time);
                if (player.kineo().hasQuit()) {
                    player.tell("kineo: warning: the game has quit, so it has no rows for the later times");
                    return;
                }
                player.progress().makeRoom();
                for (Node node :
                        Entities.of(player.kineo().world()).current().root().subtree()) {
                    if (!node.isRoot() && node.isAlive()) {
                        table.row(cells(player, node));
                    }
                }
            }
        });
    }

    private static List<String> cells(Player player, Node node) {
        Kineo kineo = player.kineo();
        Actor actor = kineo.actor(node.entity());
        List<String> cells = new ArrayList<>(List.of(player.now(), node.id(), actor.state()));
        NUMBERS.forEach(property -> cells.add(Decimals.plain(actor.get(property))));
        Sprite sprite = kineo.world().getMapper(Sprite.class).get(node.entity());
        cells.addAll(
                sprite == null || sprite.picture == null
                        ? List.of("", "", "")
                        : List.of(
                                sprite.picture.name(), Integer.toString(sprite.column), Integer.toString(sprite.row)));
        cells.add(actor.text());
        return cells;
    }
}
