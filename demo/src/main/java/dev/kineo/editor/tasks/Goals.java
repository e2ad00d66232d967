package dev.kineo.editor.tasks;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.names.GameMap;
import dev.kineo.editor.names.Names;
import dev.kineo.editor.session.Workspace;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Folder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a game may be solved for, written as the solver's conditions. */
final class Goals {
    private static final int MOST_OF_A_SORT = 200;

    private Goals() {}

    /** Each with its words: the scenes, those that lead to the fewest others first; the signals; and the states of named objects. */
    static Map<String, String> of(Workspace workspace) {
        Path first = workspace.firstScene();
        GameMap map = workspace.map();
        List<Path> files = new ArrayList<>(map.reachedFrom(first));
        Map<String, String> goals = new LinkedHashMap<>();
        Collections.reverse(files);
        files.stream()
                .filter(file -> !file.equals(first) && !map.isIncluded(file))
                .sorted(Comparator.comparingLong(file -> map.linksFrom(file).stream()
                        .filter(link -> !link.isInclude() && !link.target().equals(first))
                        .count()))
                .map(Folder.of(first)::nameOf)
                .forEach(name -> goals.put("scene:" + name, "Reach " + name));
        List<Item> items = files.stream()
                .flatMap(file -> workspace.documents().find(file).stream())
                .flatMap(document -> document.items().stream())
                .toList();
        items.stream()
                .flatMap(Goals::signals)
                .distinct()
                .limit(MOST_OF_A_SORT)
                .forEach(name -> goals.put("emit:" + name, "Signal " + name));
        items.stream()
                .filter(item -> item.is(Tags.OBJECT)
                        && !item.id().isEmpty()
                        && item.enclosing(Tags.KIND).isEmpty())
                .limit(MOST_OF_A_SORT * 10L)
                .forEach(object -> workspace.documents().of(object).ifPresent(document -> {
                    Names names = workspace.edits(document).names();
                    names.states(object).keySet().stream()
                            .filter(state -> !state.equals(names.firstState(object)))
                            .forEach(state ->
                                    goals.put("state:" + object.id() + "=" + state, object.id() + " is " + state));
                }));
        return goals;
    }

    private static Stream<String> signals(Item item) {
        return Stream.ofNullable(item.type())
                .flatMap(type -> type.fields().stream())
                .filter(field -> field.type() == FieldType.SIGNAL && field.is(Field.Trait.DECLARES))
                .map(field -> item.value(field.id()))
                .filter(name -> !name.isEmpty() && !Fields.isComputed(name));
    }
}
