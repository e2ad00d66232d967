package dev.kineo.cli;

import dev.kineo.internal.util.WholeFiles;
import dev.kineo.kit.Kit;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Schema;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.StringSubstitutor;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "new", description = "Makes a small working game to start from. It never overwrites a file.")
final class NewCommand implements Runnable {
    static final String FIRST_SCENE = "game.xml";

    private static final List<String> ASSETS = List.of("res/sky.jpg", "res/star.png", "res/chime.ogg");
    private static final List<String> ADVENTURE_ASSETS =
            List.of("res/quay.jpg", "res/crates.png", "res/key.png", "res/cast.json", "res/cast.png");
    private static final String TEST = "test.txt";
    private static final String SECTIONS = "sections.xml";
    private static final String RESOURCES = "src/main/resources/game/";

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "DIR", description = "The game's folder, which is made if it is not there.")
    private Path folder;

    @Option(
            names = "--java",
            description = "Makes a Maven project, with a component, a system, an action, a save and tests.")
    private boolean java;

    @Option(names = "--adventure", description = "Makes a room with a hero, a thing to take and someone to talk to.")
    private boolean adventure;

    @Override
    public void run() {
        if (java && adventure) {
            throw new CommandLine.ParameterException(
                    command.commandLine(), "--java and --adventure are two different games; give one of them");
        }
        try {
            Map<String, byte[]> files = files();
            List<String> taken = files.keySet().stream()
                    .filter(name -> Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS))
                    .toList();
            if (!taken.isEmpty()) {
                throw new IllegalArgumentException("%s has %s already, so nothing was written; name another folder"
                        .formatted(folder, String.join(", ", taken)));
            }
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path path = folder.resolve(file.getKey());
                Files.createDirectories(path.toAbsolutePath().getParent());
                Files.write(path, file.getValue(), StandardOpenOption.CREATE_NEW);
            }
        } catch (IOException failed) {
            throw new UncheckedIOException(
                    "cannot make a game in %s: %s; name a folder that may be written to"
                            .formatted(folder, WholeFiles.reason(failed)),
                    failed);
        }
        command.commandLine()
                .getOut()
                .println(
                        java
                                ? "Made a Maven project in %s. There, play it with:%n  mvn -q compile exec:exec"
                                        .formatted(folder)
                                : "Made a game in %s. Play it, and edit it as it runs, with:%n  kineo run --watch %s"
                                        .formatted(folder, FileArguments.quoted(folder.resolve(FIRST_SCENE))));
    }

    private Map<String, byte[]> files() throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        String game = java ? RESOURCES : "";
        String starter = adventure ? "adventure/" : "";
        files.put(game + FIRST_SCENE, filled(starter + FIRST_SCENE));
        files.put(game + "pause.xml", template(starter + "pause.xml"));
        files.put(game + "kineo.xsd", Xsd.of(schema()).getBytes(StandardCharsets.UTF_8));
        if (!java) {
            files.put(TEST, template(starter + TEST));
        }
        for (String asset : adventure ? ADVENTURE_ASSETS : ASSETS) {
            files.put(game + asset, template(starter + asset));
        }
        if (java) {
            files.put(game + SECTIONS, template(SECTIONS));
            files.put("pom.xml", filled("project.xml"));
            files.put(".gitignore", "target/\n".getBytes(StandardCharsets.UTF_8));
            for (String type : List.of("Main", "Shy", "ShySystem", "ShySystemTest", "GameTest")) {
                files.put(
                        "src/%s/java/game/%s.java".formatted(type.endsWith("Test") ? "test" : "main", type),
                        template(type + ".java"));
            }
        }
        return files;
    }

    private byte[] filled(String template) throws IOException {
        String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "game");
        String id = String.join(
                "-",
                Pattern.compile("[\\p{L}\\p{N}]+")
                        .matcher(name)
                        .results()
                        .map(word -> word.group().toLowerCase(Locale.ROOT))
                        .toList());
        Map<String, String> values = Map.ofEntries(
                Map.entry("title", StringEscapeUtils.escapeXml10(name)),
                Map.entry("id", id.isEmpty() ? "game" : id),
                Map.entry("artifact", id.matches("[a-z0-9-]+") ? id : "game"),
                Map.entry("sections", java ? "\n    <is-shy speed=\"90\"/>" : ""),
                Map.entry("version", Main.version()));
        String text = new String(template(template), StandardCharsets.UTF_8);
        return StringSubstitutor.replace(text, values, "@[", "]").getBytes(StandardCharsets.UTF_8);
    }

    private Schema schema() {
        Document sections = Document.builtIn(NewCommand.class, "starter/" + SECTIONS, Schema.UNCLOSED);
        return java ? Fragments.base(Kit.all()).with(sections, new Diagnostics()) : Fragments.base(Kit.all());
    }

    private static byte[] template(String name) throws IOException {
        return IOUtils.toByteArray(NewCommand.class.getResource("starter/" + name));
    }
}
