package dev.kineo.editor;

import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Opens the tabs that a game had when it was last edited, behind the scene that was asked for. */
final class OpenTabs {
    private OpenTabs() {}

    static void restoreAndRemember(Workspace workspace, Settings settings) {
        if (workspace.current().document().file().isNamed()) {
            List<String> names = settings.get(key(workspace)).lines().toList();
            workspace.documents().all().stream()
                    .filter(document -> names.contains(nameOf(workspace, document)))
                    .sorted(Comparator.comparingInt(document -> names.indexOf(nameOf(workspace, document))))
                    .forEach(workspace::openBehind);
        }
        Stream.of(Topic.TABS, Topic.FILES).forEach(topic -> workspace.on(topic, () -> remember(workspace, settings)));
    }

    private static void remember(Workspace workspace, Settings settings) {
        String names = workspace.sessions().stream()
                .map(Session::document)
                .filter(document -> document.file().isNamed())
                .map(document -> nameOf(workspace, document))
                .collect(Collectors.joining("\n"));
        if (!names.isEmpty() && !names.equals(settings.get(key(workspace)))) {
            settings.put(key(workspace), names);
        }
    }

    private static String nameOf(Workspace workspace, SceneDocument document) {
        return workspace.nameOf(document.file().path());
    }

    private static String key(Workspace workspace) {
        return "tabs " + workspace.folder();
    }
}
