package dev.kineo.editor.states;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.editor.Desk;
import dev.kineo.editor.document.Refusal;
import dev.kineo.xml.internal.ElementType;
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

        MachineGraph graph = MachineGraph.of(desk.item("m"), desk.edits.names(), desk.document.items().stream());
        DiagramLayout layout = new DiagramLayout(graph, text -> 7 * text.length());

        assertThat(graph.arrows())
                .extracting(arrow -> arrow.from().title() + " > " + arrow.to().title() + ": " + arrow.label())
                .containsExactlyInAnyOrder(
                        "a > b: click",
                        "a > b: 300 ms",
                        "b > b: click",
                        "any state > a: key space",
                        "c > a: if other: on",
                        "c > a: after move");
        List<Rectangle2D> places = Stream.concat(
                        layout.boxes.values().stream(), layout.routes.stream().map(DiagramLayout.Route::label))
                .toList();
        assertThat(places)
                .hasSize(10)
                .allSatisfy(place ->
                        assertThat(places).filteredOn(place::intersects).hasSize(1));
    }

    @Test
    void linksComeInAndGoOut(@TempDir Path folder) throws IOException {
        Desk desk = Desk.of(folder, """
            <scene>
              <kind id='exit'><param id='to'/><st id='open'><click><goto scene='$to'/></click></st></kind>
              <obj id='m' kn='exit' to='hall.xml'>
                <key name='space'><emit name='knock'/></key>
                <st id='open'><init><set obj='bell' st='on'/></init><leave><set obj='self' st='shut'/></leave></st>
                <st id='shut'><on name='alarm' go='open'/></st>
              </obj>
              <obj id='bell'>
                <st id='on'><init><set obj='m' st='shut'/><emit name='alarm'/></init><click><if obj='m' st='open'/></click></st>
                <st id='shut'><click><set obj='bell' st='shut'/></click></st>
              </obj>
            </scene>""");
        MachineGraph graph = graphOf(desk);
        assertThat(graph.boxes().stream()
                        .flatMap(box -> box.connections().stream()
                                .map(link -> (box.title() + (link.comesIn() ? " < " : " > ") + link.text() + ", "
                                                + link.cause())
                                        .strip())))
                .containsExactly(
                        "any state > emit knock, key space",
                        "open > set bell to on, on entry",
                        "open > go to hall.xml, click",
                        "shut < set by bell,",
                        "shut < alarm from bell,");
        assertThat(graph.arrows())
                .extracting(arrow -> arrow.to().title() + ": " + arrow.label())
                .containsExactly("shut: leave", "open: on name alarm");
    }

    @Test
    void anArrowFromAKindsStateIsWrittenInTheObjectAsOneUndo(@TempDir Path folder) throws IOException {
        String before = "<scene><kind id='k'><st id='a'><click go='a'/></st></kind><obj id='m' kn='k'/></scene>";
        Desk desk = Desk.of(folder, before);
        StateEdits edits = editsOf(desk);
        MachineGraph graph = graphOf(desk);
        assertThatThrownBy(() -> edits.delete(graph.arrows().get(0)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("kind k");
        assertThatThrownBy(() -> edits.rename(graph.boxes().get(0).item(), "z")).isInstanceOf(Refusal.class);

        edits.connect(graph.boxes().get(0), null, trigger(desk, "enter"));
        assertThat(bare(desk))
                .isEqualTo("<scene><kindid='k'><stid='a'><clickgo='a'/></st></kind>"
                        + "<objid='m'kn='k'><stid='a'><entergo='state2'/></st><stid='state2'/></obj></scene>");
        assertThatThrownBy(() -> edits.rename(desk.item("m state2"), "a")).hasMessageContaining("taken");
        assertThat(desk.document.undo()).isPresent();
        assertThat(desk.text()).isEqualTo(before);
    }

    @Test
    void aClickThatLeadsNowhereBecomesTheArrow(@TempDir Path folder) throws IOException {
        Desk desk = Desk.of(
                folder,
                "<scene><obj id='m'><st id='a'><click><if test='0'/></click><click><emit name='x'/></click></st><st id='b'/></obj></scene>");
        MachineGraph graph = graphOf(desk);
        editsOf(desk).connect(graph.boxes().get(0), graph.boxes().get(1), trigger(desk, "click"));
        assertThat(bare(desk)).contains("<click><iftest='0'/></click><clickgo='b'><emitname='x'/></click></st>");
    }

    @Test
    void anArrowIsRedirectedWhereverItsStateIsNamed(@TempDir Path folder) throws IOException {
        Desk desk = Desk.of(folder, """
            <scene><obj id='m'><st id='a'>
              <click go='a'><if test='1' go='b'/></click><press><set obj='self' st='b'/><set obj='n' st='b'/></press><draw c2='3' go='b'/>
            </st><st id='b'/><st id='c'/></obj><obj id='n'><st id='b'/></obj></scene>""");
        for (int i = 0; i < 3; i++) {
            MachineGraph graph = graphOf(desk);
            editsOf(desk).redirect(graph.arrows().get(i), graph.boxes().get(2));
        }
        assertThat(desk.text())
                .contains(
                        "<click go='a'><if test='1' go='c'/></click><press><set obj='self' st='c'/><set obj='n' st='b'/></press><draw c2='3' go='c'/>");
    }

    @Test
    void anotherTriggerKeepsTheEffectsAndComments(@TempDir Path folder) throws IOException {
        Desk desk = Desk.of(folder, """
            <scene><obj id='m'><st id='a'>
              <Key name='space' go='a'><!-- why --><emit name='x'/></Key><timer go='a'><move dx='1' v='1'/></timer>
            </st></obj></scene>""");
        assertThat(editsOf(desk)
                        .changeTrigger(desk.item("key"), trigger(desk, "on"))
                        .label())
                .isEqualTo("On name");
        assertThat(desk.text()).contains("<on go='a'><!-- why --><emit name='x'/></on>");
        assertThatThrownBy(() -> editsOf(desk).changeTrigger(desk.item("timer"), trigger(desk, "click")))
                .hasMessage("Click cannot hold its Move; delete that first.");
    }

    @Test
    void aDeletedStateTakesItsArrowsButNotTheirEffects(@TempDir Path folder) throws IOException {
        Desk desk = Desk.of(folder, """
            <scene><obj id='m'>
              <st id='a'><click go='b'><if test='1'/></click><enter go='b'><emit name='x'/></enter></st><st id='b'><click go='b'/></st>
            </obj></scene>""");
        editsOf(desk).startIn("b");
        assertThat(desk.item("m").value("state")).isEqualTo("b");
        editsOf(desk).startIn("a");
        assertThat(desk.text()).doesNotContain("state=");
        editsOf(desk).startIn("b");
        String before = desk.text();

        MachineGraph graph = graphOf(desk);
        editsOf(desk).delete(graph.boxes().get(1), graph);
        assertThat(bare(desk))
                .isEqualTo("<scene><objid='m'><stid='a'><enter><emitname='x'/></enter></st></obj></scene>");
        assertThat(desk.document.undo()).isPresent();
        assertThat(desk.text()).isEqualTo(before);
    }

    private static MachineGraph graphOf(Desk desk) {
        return MachineGraph.of(desk.item("m"), desk.edits.names(), desk.document.items().stream());
    }

    private static StateEdits editsOf(Desk desk) {
        return new StateEdits(desk.document, desk.edits, desk.item("m"));
    }

    private static ElementType trigger(Desk desk, String id) {
        return desk.item("st").type().child(id);
    }

    private static String bare(Desk desk) {
        return desk.text().replaceAll("\\s", "").replace('"', '\'');
    }
}
