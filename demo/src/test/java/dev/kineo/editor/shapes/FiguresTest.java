package dev.kineo.editor.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Kineo;
import dev.kineo.action.Route;
import dev.kineo.editor.Sitting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FiguresTest {
    @TempDir
    Path folder;

    private Sitting at;

    @AfterEach
    void close() {
        at.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<bezierTo tm='1000' x1='0' y1='200' x2='300' x='250' y='20'/>",
                "<bezierBy tm='1000' x1='50' y1='-90' x2='90' y2='70' x='120'/>",
                "<splineTo tm='1000' points='100,0 200,200 0,150' tension='0.3'/>",
                "<splineBy tm='1000' points='100,0 100,100'/>",
                "<jumpBy tm='1000' x='200' height='60' jumps='2'/>",
                "<along v='0.5' points='20,30 200,30 200,200' round='50'/>",
                "<along v='0.5' points='20,30 200,30 200,200' smooth='1'/>",
                "<moveBy tm='300' x='50'/><spawn><fadeOut tm='300'/><moveTo tm='300' y='90'/></spawn><moveBy tm='300' x='-40' y='5'/>"
            })
    void whatIsDrawnIsTheWayThatTheGameTakes(String actions) throws IOException {
        at = new Sitting(
                folder,
                "<scene><obj x='40' rot='30'><obj id='a' x='20' y='30'><run>" + actions + "</run></obj></obj></scene>");
        List<Vector2d> drawn = figures().around(at.item("run")).stream()
                .flatMap(figure ->
                        figure.course().stream().map(point -> figure.space().transformPosition(new Vector2d(point))))
                .toList();
        Route route = Route.through(drawn.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x, point.y))
                .toArray());
        Kineo game = Kineo.builder().build();
        game.load(folder.resolve("scene.xml"));

        Vector2d place = new Vector2d();
        for (int step = 0; step < 50; step++) {
            game.step(0.025);
            game.find("a").orElseThrow().toScene(0, 0, place);
            assertThat(route.distanceTo(place.x, place.y)).isLessThan(0.5);
        }
        assertThat(place.distance(drawn.get(drawn.size() - 1))).isLessThan(1e-6);
    }

    @Test
    void pointsThatStayKeepTheirSpellingAndLines() throws IOException {
        at = new Sitting(folder, "<scene><obj x='100'><area points='0.0,0  90, 0\n   90,90 0,90'/></obj></scene>");

        edit("area", figure -> figure.moving(2, figure.place(new Vector2d(220.4, 95), 0)));
        edit("area", figure -> figure.inserting(4, new Vector2d(-5, 40)));
        edit("area", figure -> figure.removing(3));

        assertThat(at.text()).contains("points='0.0,0  90, 0\n   120,95 -5,40'");
        edit("area", figure -> figure.removing(3));
        assertThatThrownBy(() -> edit("area", figure -> figure.removing(0)))
                .hasMessageContaining("needs all its points");
        assertThat(at.text()).contains("120,95'");
    }

    @Test
    void aPathIsWrittenFromItsStartOrInTheSpaceOfWhoWalksIt() throws IOException {
        at = new Sitting(
                folder,
                "<scene><obj x='500'><obj id='hero' x='10' y='20'/></obj><obj id='a' x='30'><click><run>"
                        + "<moveBy tm='1' x='5'/><bezierBy tm='1' x='10'/><targeted obj='hero'><moveTo tm='1' x='{1}'/><place x='0' y='0'/></targeted></run></click></obj></scene>");

        edit("bezierby", figure -> figure.moving(0, new Vector2d(35, -40)));
        edit("place", figure -> figure.moving(0, figure.place(new Vector2d(520, 0), 0)));

        assertThat(at.text()).contains("<bezierBy tm='1' x='10' y1=\"-40\"/>", "<place x='20' y='0'/>");
        assertThat(figures().of(at.item("moveto"))).isEmpty();
    }

    @Test
    void outlinesComeFromKindsAndBoxesToo() throws IOException {
        at = new Sitting(
                folder,
                "<scene><kind id='k' w='20' h='10'><solid/></kind><obj kn='k' x='50'/><obj hit='polygon' points='0,0 9,0 0,9'/></scene>");

        assertThat(figures().outlines())
                .extracting(PointEdits::text)
                .containsExactly("-10,-5 10,-5 10,5 -10,5", "0,0 9,0 0,9");
    }

    @Test
    void whatIsSketchedIsTheXmlThatAPersonWouldType() throws IOException {
        at = new Sitting(folder, "<scene>\n  <obj id=\"well\" x=\"100\" y=\"100\" w=\"50\" h=\"50\"/>\n</scene>");

        sketch(Sketch.asObjects(at.session, at.preview()), "new area");
        at.select("well");
        sketch(Sketch.onSelection(at.session, at.preview()), "hole");
        at.select("well");
        sketch(Sketch.onSelection(at.session, at.preview()), "points");
        sketch(Sketch.asObjects(at.session, at.preview()), "new obj");

        assertThat(at.text()).isEqualTo("""
            <scene>
              <obj id="well" x="100" y="100" w="50" h="50" hit="polygon" points="-10,-10 20,-10 -10,20"/>
              <obj id="area">
                <area points="90,90 120,90 90,120">
                  <hole points="90,90 120,90 90,120"/>
                </area>
              </obj>
              <obj id="obj1" x="100" y="100" hit="polygon" points="-10,-10 20,-10 -10,20"/>
            </scene>""");
        IntStream.range(0, 4).forEach(undo -> at.session.undo());
        assertThat(at.desk.document.isModified()).isFalse();
    }

    private void sketch(List<Sketch> offered, String name) {
        Sketch sketch = offered.stream()
                .filter(one -> one.name().equals(name))
                .findFirst()
                .orElseThrow();
        Figure blank = sketch.blank();
        sketch.finish(
                at.session,
                blank.with(Figure.pairs(new double[] {90, 90, 120, 90, 90, 120}).stream()
                        .map(point -> blank.place(point, 0))
                        .toList()));
    }

    private Figures figures() {
        return new Figures(at.preview(), at.desk.edits.names());
    }

    private void edit(String path, UnaryOperator<Figure> change) {
        Figure figure = figures().of(at.item(path)).orElseThrow();
        new PointEdits(at.desk.document, at.desk.edits).write("Edit", figure, change.apply(figure));
    }
}
