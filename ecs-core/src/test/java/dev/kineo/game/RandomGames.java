package dev.kineo.game;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes games of two scenes and a shared include, full of random action trees. Times are coarse, so many coincide. */
final class RandomGames {
    private static final List<String> OBJECTS = List.of("a", "b", "c", "s");

    private final Random random;

    RandomGames(long seed) {
        random = new Random(seed);
    }

    String shared() {
        return """
                <var id="n" value="1"/>
                <res id="one" color="#ff0000" w="40" h="10" cols="4"/><res id="two" color="#00ff00" w="40" h="10" cols="4"/>
                <kind id="spark"><param id="far" value="1"/><var id="own" value="{random(9)}"/><obj id="tail" text="{own}"/>
                  <run><moveBy tm="700" x="$far"/><removeSelf/></run></kind>
                """ + object("s", "main.xml");
    }

    String scene(String other) {
        return "<include src='shared.xml' shared='1'/>" + object("a", other) + object("b", other) + object("c", other);
    }

    private String object(String id, String other) {
        String change = id.equals("a")
                ? "<key name='g'><goto scene='%s' over='%s' reset='%s'/></key><key name='b'><back/></key>"
                        .formatted(other, random.nextInt(2), pick("0", "0", "0", "1", "all"))
                : "";
        return """
                <obj id="%s" res="one" text="{n}" x="%s">%s<run>%s</run><run><repeatForever>%s<delay tm="%s"/></repeatForever></run>
                  <key name="r"><run>%s</run></key>
                  <st id="p"><init><run>%s</run></init><draw res="two" c2="3" fps="7"/><timer tm="%s" go="q"><motion>%s</motion></timer></st>
                  <st id="q"><init once="1"><emit name="first"/></init><draw c2="2" text="q" go="r"/></st>
                  <st id="r"><timer go="p"><if test="n %% 2"/><move tx="{random(300)}" v="0.4"/></timer></st>
                </obj>""".formatted(
                        id, random.nextInt(99), change, tree(3), tree(2), time(), tree(3), tree(2), time(), tree(2));
    }

    private String tree(int depth) {
        if (depth == 0 || random.nextInt(5) == 0) {
            return random.nextInt(3) == 0 ? instant() : leaf();
        }
        String group = pick(
                "sequence",
                "sequence",
                "spawn",
                "spawn",
                "stagger gap='100'",
                "repeat times='2'",
                "speed factor='2'",
                "speed factor='0.7'",
                "reverseTime",
                "targeted obj='" + OBJECTS.get(random.nextInt(OBJECTS.size())) + "'");
        String children = Stream.generate(() -> tree(depth - 1))
                .limit(1 + random.nextInt(3))
                .collect(Collectors.joining());
        return "<%s%s>%s</%s>"
                .formatted(group, random.nextInt(4) == 0 ? ease() : "", children, group.replaceAll(" .*", ""));
    }

    private String leaf() {
        return "<%s tm='%s'%s/>"
                .formatted(
                        pick(
                                "moveBy x='30' y='-7'",
                                "moveTo x='{random(50)}'",
                                "jumpBy x='9' height='20' jumps='2'",
                                "bezierBy x1='1' y1='9' x2='20' y2='4' x='8' y='3'",
                                "splineTo points='1,2 30,9 5,5'",
                                "rotateBy angle='{n}'",
                                "rotateTo angle='200'",
                                "scaleTo s='2'",
                                "skewBy x='3'",
                                "resizeTo w='5' h='9'",
                                "fadeOut",
                                "fadeIn",
                                "tintTo color='#804020'",
                                "blink times='3'",
                                "animate res='one' c2='3' restore='1'",
                                "animate res='two' c1='1' c2='2'",
                                "shake x='4' y='2'",
                                "delay"),
                        time(),
                        random.nextInt(3) == 0 ? ease() : "");
    }

    private String instant() {
        return pick(
                "<emit name='e" + random.nextInt(99) + "'/>",
                "<emit name='e'/>",
                "<set var='n' add='{random(3)}'/>",
                "<set obj='b' st='q'/>",
                "<set obj='c' text='{n}'/>",
                "<create kn='spark' far='{random(40)}'/>",
                "<create kn='spark' parent='s'/>",
                "<place y='4'/>",
                "<flipX/>");
    }

    private String ease() {
        return " ease='" + pick("quadIn", "sineOut", "backOut", "bounceOut") + "'";
    }

    private int time() {
        return 100 * (1 + random.nextInt(8));
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
