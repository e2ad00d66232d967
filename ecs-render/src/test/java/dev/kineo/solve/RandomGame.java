package dev.kineo.solve;

import dev.kineo.Kineo;
import dev.kineo.kit.Kit;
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

/**
 * A small game of two rooms and perhaps a menu, made from a seed. It has few positions even if nothing is left out. Either its runs take
 * time or it has one timer that does, so that a plain search need not know when things happen.
 */
final class RandomGame {
    static final int CELLS = 4;
    static final List<String> SCENES = List.of("a.xml", "b.xml");
    static final List<String> KEYS = List.of("j", "k", "p");
    static final List<String> GOALS = Stream.concat(
                    Stream.of(
                            "emit:won",
                            "test:u == 2 and v",
                            "test:u == 2",
                            "test:v",
                            "test:u == 1 and w",
                            "test:u == 1 and not v"),
                    Stream.of("a0", "a1", "a2", "b0", "b1", "b2")
                            .flatMap(id -> Stream.of("state:" + id + "=s1", "state:" + id + "=s2")))
            .toList();
    static final int TIMER_SECONDS = 5;
    static final int ROW_Y = 150;

    final List<String> endings;
    final List<String> targets = new ArrayList<>();

    /** The object with the timer that takes time; empty if there is none. */
    final String timed;

    /** Whether the bag has a row of two things that come and go. */
    final boolean hasRow;

    private final boolean hasMenu;
    private final boolean hasHero;
    private final Random random;
    private final Path folder;

    RandomGame(long seed, Path folder) throws IOException {
        random = new Random(seed);
        this.folder = folder;

        timed = random.nextInt(3) == 0 ? object(pick("a", "b")) : "";
        hasMenu = random.nextInt(3) == 0;
        hasRow = random.nextInt(4) == 0;
        hasHero = timed.isEmpty() && random.nextInt(4) == 0;
        endings = random.nextInt(4) == 0 ? List.of("state:a1=s2") : List.of();
        targets.addAll(List.of("a" + random.nextInt(3), "b" + random.nextInt(3)));
        Files.writeString(folder.resolve("bag.xml"), """
                <scene><var id="u"/><var id="v"/>
                <obj id="tool" x="50" y="300" w="40" h="40"><st id="s0"><drag/>%1$s<drop %2$s</drop></st><st id="s1"/><st id="s2"/></obj>
                %3$s</scene>""".formatted(
                        targets.stream().map(this::drop).collect(Collectors.joining()), back(), restOfBag()));
        scene("a", "b");
        scene("b", "a");
        menu();
    }

    static Kineo newGame() {
        return Kineo.builder().with(Kit.all()).build();
    }

    static double xOf(int cell) {
        return 50 + 100 * cell;
    }

    Path first() {
        return folder.resolve(SCENES.get(0));
    }

    private String restOfBag() {
        String watcher =
                "<obj id='watcher'><st id='s0'><timer go='s1'><if test='u == 2'/></timer></st><st id='s1'><init><set var='v' value='1'/></init></st></obj>";
        String row = """
                <obj id="row" x="30" y="130" w="auto" h="auto" px="0" py="0" layout="row" gap="60">
                  <obj id="r0" w="40" h="40"><click><set var="u" value="%s"/><set obj="r0" visible="0"/></click></obj>
                  <obj id="r1" w="40" h="40"><click><set var="v" value="{not v}"/><set obj="r1" visible="%s"/></click></obj>
                </obj>""".formatted(random.nextInt(3), random.nextInt(2));
        return pick("", "", watcher) + (hasRow ? row : "");
    }

    private String drop(String target) {
        return "<drop obj='%s'%s %s<set obj='%1$s' st='%s'/></drop>"
                .formatted(target, pick("", " go='s1'"), back(), state());
    }

    /** The end of a drop's tag, and its first effect. A glide back takes time. */
    private String back() {
        return timed.isEmpty() ? "back='1'>" : "><set obj='tool' x='50' y='300'/>";
    }

    /** It may have a page with no way back, and may change the game. */
    private void menu() throws IOException {
        Files.writeString(folder.resolve("menu.xml"), """
                <scene><obj id="page" x="50" y="50" w="40" h="40">
                  <st id="first"><click go="second"/><key name="p"><back/></key></st><st id="second">%s</st>
                </obj></scene>""".formatted(pick(
                "<click go='first'/>",
                "<click><back/></click>",
                "<click><back/></click>",
                "",
                "<click><set var='v' value='{not v}'/><back/></click>",
                "<click><goto scene='b.xml'/></click>")));
    }

    private void scene(String name, String other) throws IOException {
        StringBuilder xml =
                new StringBuilder("<scene><include src='bag.xml' shared='1'/><var id='w'/><var id='out'/>\n");
        xml.append(
                "<kind id='%sball' y='50' w='40' h='40'><click>%s<set var='out' value='0'/><run><removeSelf/></run></click></kind>\n"
                        .formatted(name, setVariable()));
        if (hasHero) {
            xml.append("<obj id='floor'><area points='0,0 400,0 400,100 0,100'/></obj>")
                    .append("<obj id='%shero' x='50' y='50'><walker area='floor' v='1'/></obj>".formatted(name));
        }
        for (int i = 0; i < 3; i++) {
            xml.append("<obj id='%s%s' x='%s' y='50' w='40' h='40' visible='%s'>\n"
                    .formatted(
                            name,
                            i,
                            xOf(random.nextInt(5) == 0 ? random.nextInt(CELLS) : i),
                            pick("1", "1", "1", "{u != 1}")));
            for (int state = 0; state < 3; state++) {
                xml.append("  <st id='s%s'>%s</st>\n"
                        .formatted(
                                state,
                                inState(name, state) + (state == 1 && timed.equals(name + i) ? timer(name) : "")));
            }
            xml.append(random.nextInt(4) == 0 ? rarer(name, name + i) : "")
                    .append(some(2, () -> section(name)))
                    .append(random.nextInt(8) == 0 ? waiter(name) : "")
                    .append("</obj>\n");
        }
        xml.append("<obj id='%sdoor' x='%s' y='50' w='40' h='40'><click>%s<goto scene='%s.xml' reset='%s'/></click>\n"
                .formatted(
                        name, xOf(CELLS - 1), some(1, () -> condition(name)), other, random.nextInt(5) == 0 ? 1 : 0));
        xml.append(hasMenu ? "<key name='p'><goto scene='menu.xml' over='1' reset='1'/></key>" : "");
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

    private String timer(String scene) {
        return "<timer tm='%s' go='%s'>%s%s</timer>"
                .formatted(
                        1000 * TIMER_SECONDS, pick("s0", "s2"), some(1, () -> condition(scene)), effect(scene, true));
    }

    /** A talk, something to create, or a use for the tool that the object itself names. */
    private String rarer(String scene, String id) {
        switch (random.nextInt(3)) {
            case 0 -> {
                // Its text shows which options have been used up.
                return """
                        <click><run>%s<choose again='%s'>
                          <option text='%s one' once='1'><set obj='%3$s' text='asked'/>%s</option>
                          <option text='%3$s two' test='%s'>%s</option><option text='%3$s bye' last='1'/>
                        </choose></run></click>""".formatted(
                                timed.isEmpty() ? "<say text='Well?' tm='200'/>" : "",
                                random.nextInt(2),
                                id,
                                setVariable(),
                                pick("u == 1", "v", "not w"),
                                setVariable());
            }
            case 1 -> {
                return "<click><if test='not out'/><set var='out' value='1'/><create kn='%sball' x='%s'/></click>"
                        .formatted(scene, xOf(random.nextInt(CELLS)));
            }
            default -> {
                targets.add(id);
                return "<drop obj='tool' both='1' %s%s%s</drop>"
                        .formatted(back(), some(1, () -> condition(scene)), effect(scene, true));
            }
        }
    }

    /** Its alpha shows that it is over. */
    private String waiter(String scene) {
        return "<run><waitFor %s/>%s<set obj='self' al='0.5'/></run>"
                .formatted(pick("name='ring'", "test='u == 1'", "obj='%s0' st='s1'".formatted(scene)), setVariable());
    }

    private String section(String scene) {
        String tag = pick(
                "click",
                "click",
                "click",
                "click",
                "click",
                pick("press", "release", "click button='secondary'"),
                "key name='j'",
                "on name='ring'",
                pick("on name='scene-entered'", "on name='scene-left'"));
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
                "<if test='%s' not='%s'/>"
                        .formatted(pick("v", "w", "v", "w", "@%s.x == 50".formatted(object(scene))), random.nextInt(2)),
                "<if obj='%s' st='%s' not='%s'/>".formatted(object(scene), state(), random.nextInt(2)));
    }

    private String effect(String scene, boolean mayEmit) {
        if (hasRow && random.nextInt(4) == 0) {
            return "<set obj='r%s' %s/>".formatted(random.nextInt(2), pick("visible='1'", "visible='0'", "x='120'"));
        }
        if (hasHero && random.nextInt(3) == 0) {
            return "<run><walk obj='%shero' x='%s' y='50'/>%s</run>"
                    .formatted(scene, xOf(random.nextInt(2)), setVariable());
        }
        return pick(
                setVariable(),
                setVariable(),
                "<set obj='%s' st='%s'/>".formatted(object(scene), state()),
                mayEmit ? "<emit name='ring'/>" : "",
                "<run>%s<when test='w'>%s</when></run>"
                        .formatted(timed.isEmpty() ? "<delay tm='100'/>" : "", setVariable()),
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
                "<set var='w' value='1'/>",
                "<set var='w' value='{u == 1}'/>");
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
