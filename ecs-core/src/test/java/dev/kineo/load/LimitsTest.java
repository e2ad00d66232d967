package dev.kineo.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Kineo;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each limit is refused by name, in a JVM with a heap of 256 MiB. */
class LimitsTest {
    @TempDir
    Path folder;

    public static void main(String[] files) {
        for (String file : files) {
            System.out.println(Kineo.builder().build().check(Path.of(file)).get(0));
        }
    }

    @Test
    void eachIsRefusedInASmallHeap() throws IOException, InterruptedException {
        Game game = new Game(folder);
        Path huge = folder.resolve("huge.xml");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength((256L << 20) + 1);
        }
        for (int i = 1; i < 30; i++) {
            game.write(
                    i + ".xml",
                    "<scene>" + "<include src='%s.xml'/>".formatted(i + 1).repeat(9) + "</scene>");
        }
        game.write("30.xml", "<obj/>");
        Map<Path, String> cases = new LinkedHashMap<>();
        cases.put(huge, "256 MiB");
        cases.put(game.write("deep.xml", "<obj>".repeat(100_000)), "200 deep");
        cases.put(game.write("entity.xml", "<!DOCTYPE obj [<!ENTITY a 'b'>]><obj/>"), "entity");
        cases.put(game.write("flat.xml", "<scene>" + "<obj/>".repeat(2_000_001) + "</scene>"), "2,000,000");
        cases.put(folder.resolve("1.xml"), "2,000,000");
        cases.put(game.write("kinds.xml", kinds(30, "<obj kn='k%s' p='$p.'/>".repeat(9))), "2,000,000");
        cases.put(game.write("chain.xml", kinds(20_000, "<obj kn='k%s'/>")), "200 deep");
        cases.put(game.write("text.xml", kinds(100, "<obj kn='k%s' p='$p $p'/>")), "100,000 characters");
        cases.put(
                game.write(
                        "hidden.xml",
                        "<scene><kind id='k'><param id='p' value='k'/><obj kn='$p'/><obj kn='$p'/></kind></scene>"),
                "200 deep");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                LimitsTest.class.getName()));
        cases.keySet().forEach(file -> command.add(file.toString()));

        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        List<String> lines = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .filter(line -> !line.startsWith("WARNING") && !line.startsWith("Picked up"))
                .toList();

        assertThat(process.waitFor()).as("%s", lines).isZero();
        assertThat(lines)
                .zipSatisfy(cases.values(), (line, limit) -> assertThat(line).contains(limit));
    }

    /** Kinds that each hold instances of the next. */
    private static String kinds(int count, String instances) {
        return IntStream.range(0, count)
                .mapToObj(i -> "<kind id='k%s'><param id='p' value='x'/>%s</kind>"
                        .formatted(i, i + 1 == count ? "" : instances.replace("%s", "" + (i + 1))))
                .collect(Collectors.joining("", "<scene>", "<obj kn='k0'/></scene>"));
    }
}
