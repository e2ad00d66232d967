package dev.kineo.editor.states;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.editor.Desk;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagramTest {
    @Test
    void arrowsAreLabelledAndNothingOverlaps(@TempDir Path folder) throws IOException {
        Desk desk = Desk.of(folder, """
                <scene>
                  <kind id='k'><st id='a'><click go='b'/><timer go='b' tm='300'/></st><st id='b'><click go='b'/></st></kind>
                  <obj id='m' kn='k'>
                    <key name='space' go='a'/>
                    <st id='c'><timer go='b'><if obj='other' st='on' go='a'/></timer><timer go='a'><move dx='1' v='1'/></timer></st>
                  </obj>
                  <obj id='other'><st id='on'><init><set obj='m' st='c'/></init></st></obj>
                </scene>""");

        MachineGraph graph = MachineGraph.of(desk.item("m"), desk.edits.names());
        DiagramLayout layout = new DiagramLayout(graph, text -> 7 * text.length());

        assertThat(graph.arrows())
                .extracting(arrow -> arrow.from().title() + " > " + arrow.to().title() + ": " + arrow.label())
                .containsExactlyInAnyOrder(
                        "a > b: click",
                        "a > b: 300 ms",
                        "b > b: click",
                        "any state > a: key space",
                        "c > a: if other: on",
                        "c > a: after move",
                        "from outside > c: set by other");
        List<Rectangle2D> places = Stream.concat(
                        layout.boxes.values().stream(), layout.routes.stream().map(DiagramLayout.Route::label))
                .toList();
        assertThat(places)
                .hasSize(12)
                .allSatisfy(place ->
                        assertThat(places).filteredOn(place::intersects).hasSize(1));
    }
}
