package dev.kineo.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.KineoModule;
import dev.kineo.cli.Main;
import dev.kineo.cli.Schemas;
import dev.kineo.cli.WeatherExample;
import dev.kineo.editor.problems.ProblemList;
import dev.kineo.editor.states.StatesPanel;
import dev.kineo.editor.view.SceneView;
import dev.kineo.editor.view.TimelineBar;
import dev.kineo.internal.tools.Project;
import dev.kineo.render.GraphicsException;
import dev.kineo.render.Offscreen;
import dev.kineo.testing.NeedsDisplay;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Schema;
import java.awt.Container;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsDisplay
class EditorTest {
    @TempDir
    Path folder;

    @Test
    void aButtonAndADoorAreBuiltByRightClicksAndFieldsAlone() throws IOException {
        Desk.picture(folder.resolve("101.png"), 0xff0000);
        Desk.picture(folder.resolve("102.png"), 0x00ff00);
        Path scene = folder.resolve("hall.xml");
        try (Author author = new Author(Schemas.FULL, scene, Offscreen::open)) {
            author.add("", "obj", "id", "1", "x", "734", "y", "534", "w", "64", "h", "64");
            author.add("1", "st", "id", "wait");
            author.add("wait", "draw", "res", "101");
            author.add("wait", "click", "go", "run");
            author.add("1", "st", "id", "run");
            author.add("run", "draw", "res", "102");
            author.add("run", "timer", "go", "wait", "tm", "3000");
            author.add("", "obj", "id", "door", "x", "200", "y", "300", "res", "102");
            author.add("door", "st", "id", "shut");
            author.add("door", "st", "id", "open");
            author.add("shut", "timer", "go", "open");
            author.add("shut timer", "if", "obj", "1", "st", "run");
            author.choose("Duplicate");
            author.choose("Delete");
            author.rightClick("open");
            author.choose("Delete");
            author.choose("Undo");
            assertThat(Author.get(author.editor.frame::getTitle)).startsWith("*hall.xml");
            author.choose("Save");
            assertThat(Author.get(author.editor.frame::getTitle)).startsWith("hall.xml");

            author.settle();
            assertThat(colorAt(author, 750, 550)).isEqualTo(0xff0000);
            author.choose("Step");
            author.drag(734, 534, 734, 534);
            assertThat(colorAt(author, 750, 550)).isEqualTo(0x00ff00);
            assertThat(Author.get(author.widget(StatesPanel.class, "states")::litState))
                    .isEqualTo("open");
            author.choose("Step");
            author.settle();
            TimelineBar timeline = author.widget(TimelineBar.class, "timeline");
            Author.run(() -> Author.mouse(timeline, MouseEvent.MOUSE_PRESSED, new Point(1, 20), MouseEvent.BUTTON1));
            Author.await(
                    "the start of the play",
                    () -> author.editor
                                    .tab()
                                    .session
                                    .preview()
                                    .orElseThrow()
                                    .kineo()
                                    .time()
                            == 0);
            assertThat(colorAt(author, 750, 550)).isEqualTo(0xff0000);
            author.choose("Step");
            author.choose("Step");
            assertThat(colorAt(author, 750, 550)).isEqualTo(0x00ff00);
            author.choose("Play");
            assertThat(colorAt(author, 750, 550)).isEqualTo(0xff0000);
        }

        Path input = Files.writeString(folder.resolve("input.txt"), "500 click 734 534");
        StringWriter out = new StringWriter();
        assertThat(Main.run(
                        out,
                        out,
                        "trace",
                        scene.toString(),
                        "--events",
                        "--until",
                        "4000",
                        "--input",
                        input.toString()))
                .isZero();
        assertThat(out.toString().lines())
                .containsExactly(
                        "t,obj,event,name",
                        "0,1,state,wait",
                        "0,door,state,shut",
                        "500,1,state,run",
                        "500,door,state,open",
                        "3500,1,state,wait");
    }

    @Test
    void aFragmentWithRussianLabelsGetsItsMenuAndFields() throws IOException {
        Path fragment = Files.writeString(folder.resolve("game.schema.xml"), """
                <machine name="Машина состояний">
                  <property name="по горизонтали" id="x" type="float" value="0"/>
                  <group name="состояния">
                    <property name="начальное" id="state" type="string" value=""/>
                    <add id="st">
                      <property name="имя" id="id" type="string" value=""/>
                      <add name="отрисовка" id="draw"> <property name="картинка" id="res" type="graph_id" value=""/> </add>
                    </add>
                  </group>
                  <add name="Здоровье" id="my-health"> <property name="очки" id="points" type="float" value="10"/> </add>
                </machine>""");
        Path scene = Files.writeString(folder.resolve("hero.xml"), "<obj><st id='s'/></obj>");
        try (Author author = new Author(Schemas.FULL.with(fragment, new Diagnostics()), scene, Offscreen::open)) {
            assertThat(texts(author.rightClick("s"))).contains("Add отрисовка").doesNotContain("Add Здоровье");
            assertThat(texts(author.rightClick(""))).contains("Add Здоровье");
            assertThat(texts(author.editor.tab().properties)).contains("по горизонтали, px", "состояния", "начальное");

            author.add("", "my-health", "points", "25");
            author.settle();

            assertThat(texts(author.editor.tab().properties)).contains("Здоровье", "очки");
            assertThat(author.text()).isEqualTo("<obj><st id='s'/> <my-health points=\"25\"/></obj>");
            assertThat(Author.get(author.editor.tab().session::problems)).isEmpty();
        }
    }

    @Test
    void withNoGlABrokenFileIsStillMendedAndNothingIsLost() throws IOException {
        Path scene = Files.writeString(
                folder.resolve("a.xml"), "<scene><obj id='a' x='96' y='96' w='200' h='200' res='gone/></scene>");
        try (Author author = new Author(Schemas.FULL, scene, () -> {
            throw new GraphicsException("there is no OpenGL 3.3 here");
        })) {
            goToFirstProblem(author);
            JTextArea source = author.widget(JTextArea.class, "source");
            Author.run(() -> source.insert("'", source.getText().indexOf("/>")));
            author.settle();
            assertThat(author.read("graphics banner")).contains("no OpenGL");

            assertThat(goToFirstProblem(author)).contains("gone");
            author.type("res", "");
            author.choose("Snap to Grid");
            author.drag(96, 96, 320, 160);
            String mended = "<scene><obj id='a' x='320' y='160' w='200' h='200'/></scene>";
            assertThat(author.text()).isEqualTo(mended);

            Files.writeString(scene, "<scene/>");
            Author.run(author.editor.files.disk::look);
            assertThat(author.read("file banner")).contains("unsaved edits");
            author.answer(author.editor::quit, "Cancel");
            author.answer(author.editor.files::save, "Use Yours");
            Author.await("the save", () -> Files.readString(scene).equals(mended));
            assertThat(Author.get(author.editor.frame::isShowing)).isTrue();
        }
    }

    @CanIgnoreReturnValue
    private static String goToFirstProblem(Author author) {
        ProblemList problems = author.widget(ProblemList.class, "problems");
        author.choose("Problems");
        return Author.get(() -> {
            Author.mouse(problems, MouseEvent.MOUSE_PRESSED, new Point(20, 12), MouseEvent.BUTTON1);
            Author.mouse(problems, MouseEvent.MOUSE_RELEASED, new Point(20, 12), MouseEvent.BUTTON1);
            return problems.getSelectedValue().message();
        });
    }

    private static int colorAt(Author author, int x, int y) {
        return Author.get(() -> {
            SceneView view = author.editor.tab().view;
            BufferedImage image = new BufferedImage(view.getWidth(), view.getHeight(), BufferedImage.TYPE_INT_RGB);
            view.paint(image.getGraphics());
            return image.getRGB(view.toView(x, y).x, view.toView(x, y).y) & 0xffffff;
        });
    }

    private static List<String> texts(Container top) {
        return Author.get(() -> Author.within(top)
                .map(widget -> widget instanceof JLabel label
                        ? label.getText()
                        : widget instanceof JMenuItem item ? item.getText() : "")
                .toList());
    }

    @Test
    void aModulesElementsAreOfferedCheckedAndDrawn() throws IOException {
        List<KineoModule> modules = WeatherExample.modules(WeatherExample.build(folder));
        Schema schema = new Project(Kineo.builder().with(modules).build()).schema();
        try (Author author = new Author(schema, modules, folder.resolve("rain.xml"), Offscreen::open)) {
            author.add("", "obj", "id", "second", "x", "70", "y", "120");
            author.add("second", "weather-cloud", "res", "drizzle");
            author.settle();

            assertThat(author.text())
                    .contains("<obj id=\"second\" x=\"70\" y=\"120\">\n    <weather-cloud res=\"drizzle\"/>");
            int drawn = Author.get(() -> {
                BufferedImage view = new BufferedImage(
                        author.editor.tab().view.getWidth(),
                        author.editor.tab().view.getHeight(),
                        BufferedImage.TYPE_INT_RGB);
                author.editor.tab().view.paint(view.createGraphics());
                java.awt.Point at = author.editor.tab().view.toView(25, 110);
                return view.getRGB(at.x, at.y) & 0xffffff;
            });
            assertThat(drawn).isEqualTo(WeatherExample.CLOUD);
        }
    }
}
