package dev.kineo.bench;

import dev.kineo.Kineo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.xml.sax.SAXException;

/**
 * A file of n two-state objects, from bytes to started entities in a new game, beside the JDK's DOM parser. The objects
 * differ in id and place, and share 100 timings. The aside gives each its own, so that no compiled body is shared.
 */
@Workload("load")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
public class Load extends Timed {
    private static final int TIMINGS = 100;

    @Param({"10000", "100000"})
    public int n;

    private Path alike = Path.of("");
    private Path unlike = Path.of("");

    public static List<String> notes() throws IOException {
        int objects = 100_000;
        Load load = new Load();
        load.n = objects;
        load.setUp();
        try {
            return List.of("load keeps %d bytes an object, and %d if no two are alike"
                    .formatted(Heap.keptBy(load::kineo) / objects, Heap.keptBy(load::asideUnlike) / objects));
        } finally {
            load.tearDown();
        }
    }

    @Setup
    public void setUp() throws IOException {
        alike = write(TIMINGS);
        unlike = write(n);
    }

    @TearDown
    public void tearDown() throws IOException {
        Files.delete(alike);
        Files.delete(unlike);
    }

    @Benchmark
    public Kineo kineo() {
        return load(alike);
    }

    @Benchmark
    public Kineo asideUnlike() {
        return load(unlike);
    }

    @Benchmark
    public Object dom() throws IOException, ParserConfigurationException, SAXException {
        var document = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(alike.toFile());
        expect(
                "the length of the root's name",
                document.getDocumentElement().getTagName().length(),
                "scene".length(),
                0);
        return document;
    }

    private Kineo load(Path file) {
        Kineo kineo = Kineo.builder().build();
        kineo.load(file);
        kineo.step(0);
        expect("the count of objects", kineo.census().entities(), n, 0);
        return kineo;
    }

    private Path write(int timings) throws IOException {
        StringBuilder xml = new StringBuilder("""
                <scene>
                  <res id="up" color="#336699" w="64" h="64"/>
                  <res id="down" color="#996633" w="64" h="64"/>
                """);
        for (int i = 0; i < n; i++) {
            xml.append("""
                      <obj id="o%s" kn="sts" w="64" h="64" x="%s" y="%s" state="wait">
                        <st id="wait"> <draw res="up"/> <click go="run"/> </st>
                        <st id="run"> <draw res="down"/> <timer go="wait" tm="%s"/> </st>
                      </obj>
                    """.formatted(i, i % 1024, i / 1024, 3000 + i % timings));
        }
        return Files.writeString(Files.createTempFile("kineo-load", ".xml"), xml.append("</scene>\n"));
    }
}
