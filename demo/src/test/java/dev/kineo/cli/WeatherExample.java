package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.KineoModule;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import javax.imageio.ImageIO;

/** The module of the manual's page on extending, built as that page says, in a folder outside the checkout. */
public final class WeatherExample {
    public static final int CLOUD = 0xdde5ee;

    private WeatherExample() {}

    /** Writes the page's files, and gives the module's jar. The game is rain.xml. */
    public static Path build(Path folder) throws IOException {
        List<String> sources = new ArrayList<>();
        String page = Files.readString(Path.of("../docs/extending.md"));
        for (MatchResult block : Pattern.compile("(?ms)^```\\w+ (\\S+)\\R(.*?)^```")
                .matcher(page)
                .results()
                .toList()) {
            String name = block.group(1);
            Path file = folder.resolve(name.contains("/") && !name.endsWith(".java") ? "classes/" + name : name);
            Files.createDirectories(file.getParent());
            Files.writeString(file, block.group(2));
            if (name.endsWith(".java")) {
                assertThat(block.group(2)).doesNotContain("internal");
                sources.add(file.toString());
            }
        }
        drop(folder, 0x0000ff);
        String classes = folder.resolve("classes").toString();
        sources.addAll(0, List.of("-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes));
        tool("javac", sources.toArray(String[]::new));
        tool("jar", "cf", folder.resolve("weather.jar").toString(), "-C", classes, ".");
        return folder.resolve("weather.jar");
    }

    /** The kit's modules and the jar's, as the command line has them. */
    public static List<KineoModule> modules(Path jar) {
        ModuleJars jars = new ModuleJars();
        jars.jars().add(jar);
        return jars.modules();
    }

    static void drop(Path folder, int rgb) throws IOException {
        BufferedImage drop = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        drop.setRGB(0, 0, rgb);
        ImageIO.write(drop, "png", folder.resolve("drop.png").toFile());
    }

    static void tool(String name, String... arguments) {
        StringWriter messages = new StringWriter();
        PrintWriter out = new PrintWriter(messages, true);
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(out, out, arguments))
                .as(messages::toString)
                .isZero();
    }
}
