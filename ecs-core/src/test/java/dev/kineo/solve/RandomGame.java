package dev.kineo.solve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A small game of two scenes, made from a seed. It has few positions even if nothing is left out. */
final class RandomGame {
    static final int CELLS = 4;
    static final List<String> SCENES = List.of("a.xml", "b.xml");
    static final List<String> KEYS = List.of("j", "k");

    final String goal;
    final List<String> endings;
    final List<String> targets = new ArrayList<>();

    private final Random random;
    private final Path folder;

    RandomGame(long seed, Path folder) throws IOException {
        random = new Random(seed);
        this.folder = folder;
        goal = pick("test:u == 2 and v", "state:a0=s2", "state:b1=s1", "test:u + v == 3", "emit:won");
        endings = random.nextInt(4) == 0 ? List.of("state:a1=s2") : List.of();
        targets.addAll(List.of("a" + random.nextInt(3), "b" + random.nextInt(3)));
        Files.writeString(folder.resolve("bag.xml"), """
                <scene><var id="u"/><var id="v"/>
                <obj id="tool" x="50" y="300" w="40" h="40"><st id="s0"><drag/>%s<drop back="1"/></st><st id="s1"/><st id="s2"/></obj>
                </scene>""".formatted(
                        targets.stream().map(this::drop).collect(Collectors.joining())));
        scene("a", "b");
        scene("b", "a");
    }

    static double xOf(int cell) {
        return 50 + 100 * cell;
    }

    Path first() {
        return folder.resolve(SCENES.get(0));
    }

    private String drop(String target) {
        return "<drop obj='%s' back='1'%s><set obj='%1$s' st='%s'/></drop>"
                .formatted(target, pick("", " go='s1'"), state());
    }

    private void scene(String name, String other) throws IOException {
        StringBuilder xml = new StringBuilder("<scene><include src='bag.xml' shared='1'/><var id='w'/>\n");
        for (int i = 0; i < 3; i++) {
            xml.append("<obj id='%s%s' x='%s' y='50' w='40' h='40' visible='%s'>\n"
                    .formatted(
                            name,
                            i,
                            xOf(random.nextInt(5) == 0 ? random.nextInt(CELLS) : i),
                            pick("1", "1", "1", "{u != 1}")));
            for (int state = 0; state < 3; state++) {
                xml.append("  <st id='s%s'>%s</st>\n".formatted(state, inState(name, state)));
            }
            xml.append(some(2, () -> section(name)))
                    .append(random.nextInt(8) == 0 ? waiter(name) : "")
                    .append("</obj>\n");
        }
        xml.append("<obj id='%sdoor' x='%s' y='50' w='40' h='40'><click>%s<goto scene='%s.xml' reset='%s'/></click>\n"
                .formatted(
                        name, xOf(CELLS - 1), some(1, () -> condition(name)), other, random.nextInt(5) == 0 ? 1 : 0));
        xml.append(
                "<key name='k'>%s%s<emit name='won'/></key></obj></scene>".formatted(condition(name), condition(name)));
        Files.writeString(folder.resolve(name + ".xml"), xml);
    }

    /** Timers lead only onwards, so that no loop takes no time. */
    private String inState(String scene, int state) {
        String timer = state < 2 && random.nextInt(5) == 0
                ? "<timer go='s%s'>%s</timer>".formatted(state + 1, condition(scene))
                : "";
        return timer
                + (state > 0 && random.nextInt(4) == 0 ? "<init>" + setVariable() + "</init>" : "")
                + some(1, () -> section(scene));
    }

    /** Its alpha shows that it is over. */
    private String waiter(String scene) {
        return "<run><waitFor %s/>%s<set obj='self' al='0.5'/></run>"
                .formatted(pick("name='ring'", "test='u == 1'", "obj='%s0' st='s1'".formatted(scene)), setVariable());
    }

    private String section(String scene) {
        String tag =
                pick("click", "click", "click", "click", "key name='j'", "on name='ring'", "on name='scene-entered'");
        String go = random.nextBoolean() ? " go='" + state() + "'" : "";
        return "<%s%s>%s%s</%s>"
                .formatted(
                        tag,
                        go,
                        some(1, () -> condition(scene)),
                        some(2, () -> effect(scene, !tag.startsWith("on"))),
                        StringUtils.substringBefore(tag, " "));
    }

    private String condition(String scene) {
        return pick(
                "<if test='%su == %s'/>".formatted(pick("", "", "w and ", "not v or "), random.nextInt(3)),
                "<if test='%s' not='%s'/>".formatted(pick("v", "w"), random.nextInt(2)),
                "<if obj='%s' st='%s' not='%s'/>".formatted(object(scene), state(), random.nextInt(2)));
    }

    private String effect(String scene, boolean mayEmit) {
        return pick(
                setVariable(),
                setVariable(),
                "<set obj='%s' st='%s'/>".formatted(object(scene), state()),
                mayEmit ? "<emit name='ring'/>" : "",
                "<run><delay tm='100'/><when test='w'>%s</when></run>".formatted(setVariable()),
                pick(
                        "<set obj='%s' visible='%s'/>".formatted(object(scene), random.nextInt(2)),
                        "<set obj='%s' x='%s'/>".formatted(object(scene), xOf(random.nextInt(CELLS))),
                        "<run><targeted obj='%s'><removeSelf/></targeted></run>".formatted(object(scene)),
                        ""));
    }

    private String setVariable() {
        return pick(
                "<set var='u' value='{(u + 1) % 3}'/>",
                "<set var='u' value='{min(2, u + w)}'/>",
                "<set var='v' value='{not v}'/>",
                "<set var='v' value='{w}'/>",
                "<set var='w' value='1'/>");
    }

    private String object(String scene) {
        return scene + random.nextInt(3);
    }

    private String state() {
        return "s" + random.nextInt(3);
    }

    private String some(int most, Supplier<String> part) {
        return Stream.generate(part).limit(random.nextInt(most + 1)).collect(Collectors.joining());
    }

    private String pick(String... options) {
        return options[random.nextInt(options.length)];
    }
}
