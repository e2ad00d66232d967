package dev.kineo.editor.edits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.editor.Desk;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.file.PathUtils;

class HistoryLawsTest {
    private static final String SCENE = """
            <?xml version="1.0" encoding="%s"?>
            <!-- Комната -->
            <SCENE w='800'>
              <res id="wood" color="#840" w="8" h="8"/>  <var id="n"/>
              <kind id="lamp" res="wood"><param id="to"/><obj id="bulb"/><click><set obj="$to" st="open"></click></kind>
            \t<obj id="door" x = "0,5" text="{n} &amp; {@lamp1.x}">
                <st id="shut"> <timer go="open"> <if test="n gt 1" > <move dx="5" v="1"/> </timer> </st> <!-- why -->

                <st id="open"></st>
                <obj/>
              </obj>
              <obj id="lamp1" kn="lamp" to="door"/>
            </SCENE>""";
    private static final List<String> VALUES =
            List.of("", "0", "1", "door", "n", "a b", "{n + 1}", "<&>\"'", "дверь", "😀\n", "$to");

    @Property(tries = 60, seed = "11")
    void undoingGivesTheOriginalBytesAndRedoingTheEditedOnes(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String encoding = pick(random, List.of("UTF-8", "UTF-16", "windows-1251"));
        byte[] original = SCENE.formatted(encoding)
                .replace("\n", pick(random, List.of("\n", "\r\n", "\r")))
                .getBytes(Charset.forName(encoding));
        Path folder = Files.createTempDirectory("kineo-edits");
        try {
            Desk desk = Desk.of(folder, original);
            for (int edit = 0; edit < 25; edit++) {
                String before = desk.text();
                try {
                    edit(desk, random);
                } catch (Refusal refusal) {
                    assertThat(desk.text()).isEqualTo(before);
                }
                assertThat(desk.document.root()).as(desk.text()).isNotNull();
            }
            byte[] edited = desk.save();
            assertThat(edited).isNotEqualTo(original);

            while (desk.document.undoLabel().isPresent()) {
                desk.document.undo();
            }
            assertThat(desk.save()).isEqualTo(original);

            while (desk.document.redoLabel().isPresent()) {
                desk.document.redo();
            }
            assertThat(desk.save()).isEqualTo(edited);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static void edit(Desk desk, Random random) {
        Edits edits = desk.edits;
        List<Item> all = desk.document.root().subtree();
        Item item = pick(random, all);
        Item other = pick(random, all);
        List<Field> fields = edits.names().fields(item);
        List<ElementType> parts = List.copyOf(item.type().children());
        int by = random.nextBoolean() ? 1 : -1;
        int sort = random.nextInt(9);
        if (sort < 2 && !fields.isEmpty()) {
            edits.set(List.of(item), pick(random, fields), pick(random, VALUES));
        } else if (sort == 2 && item.naming().isPresent()) {
            edits.set(List.of(item), item.naming().orElseThrow(), pick(random, VALUES));
        } else if (sort == 3) {
            edits.delete(List.of(item, other));
        } else if (sort == 4) {
            edits.duplicate(List.of(item, other));
        } else if (sort == 5 && Edits.canShift(item, by)) {
            edits.shift(item, by);
        } else if (sort == 6 && Edits.canMove(List.of(item), other)) {
            edits.move(List.of(item), other, random.nextInt(other.children().size() + 1));
        } else if (sort == 7) {
            edits.paste(other, edits.copy(List.of(item)));
        } else if (!parts.isEmpty()) {
            edits.add(item, pick(random, parts), Map.of());
        }
    }

    private static <T> T pick(Random random, List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
