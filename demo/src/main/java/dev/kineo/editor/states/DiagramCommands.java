package dev.kineo.editor.states;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.names.Link;
import dev.kineo.editor.names.Summary;
import dev.kineo.editor.session.Deletion;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.states.MachineGraph.Arrow;
import dev.kineo.editor.states.MachineGraph.Box;
import dev.kineo.editor.states.MachineGraph.Connection;
import dev.kineo.editor.states.MachineGraph.Element;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** What the author can do in one drawing of a machine, and the menus that offer it. */
final class DiagramCommands {
    final Item machine;
    final MachineGraph graph;

    private final Session session;
    private final StateEdits edits;
    private final Consumer<String> renamer;

    /** @param renamer lets the author type over a state's name */
    DiagramCommands(Session session, Item machine, MachineGraph graph, Consumer<String> renamer) {
        this.session = session;
        this.machine = machine;
        this.graph = graph;
        this.renamer = renamer;
        edits = new StateEdits(session.document(), session.edits(), machine);
    }

    /** The arrow or the state that is selected, or that the selection is in. */
    Optional<Element> selected() {
        List<Item> lineage = session.lead().stream().flatMap(Item::lineage).toList();
        String shown = session.lookedAt();
        return Stream.<Stream<? extends Element>>of(
                        graph.arrows().stream().filter(arrow -> lineage.contains(arrow.item())),
                        graph.states().stream().filter(box -> lineage.contains(box.item())),
                        graph.states().stream().filter(box -> box.title().equals(shown)))
                .<Element>flatMap(found -> found)
                .findFirst();
    }

    /** A state of the object's kind is only shown, so that the diagram stays with the object. */
    void choose(Element element) {
        Item item = element.item();
        if (element instanceof Box box && box.isState() && !edits.owns(item)) {
            session.select(machine);
            session.lookAt(box.title());
        } else {
            reveal(item);
        }
    }

    /** Renames a state, or goes to the other end of a link. */
    void open(Element element) {
        if (element instanceof Connection connection && connection.target() != null) {
            reveal(connection.target());
        } else if (element instanceof Connection && !Link.of(element.item()).isEmpty()) {
            session.follow(element.item());
        } else if (element instanceof Box box && box.isState()) {
            renamer.accept(box.title());
        } else if (element instanceof Arrow && edits.owns(element.item())) {
            session.goTo(element.item(), "");
        }
    }

    /** Selects the state so many places on. */
    void stepStates(int by) {
        List<Box> states = graph.states();
        if (!states.isEmpty()) {
            choose(states.get(selected()
                    .map(element -> Math.floorMod(states.indexOf(boxOf(element)) + by, states.size()))
                    .orElse(0)));
        }
    }

    /** Goes round the selected state and the arrows that leave it, with those that leave any state. */
    void stepArrows(int by) {
        selected()
                .ifPresentOrElse(
                        element -> {
                            Box box = boxOf(element);
                            List<Element> round = Stream.<Element>concat(
                                            Stream.of(box).filter(Box::isState),
                                            graph.arrows().stream()
                                                    .filter(arrow -> edits.owns(arrow.item())
                                                            && (arrow.from().equals(box)
                                                                    || !arrow.from()
                                                                            .isState())))
                                    .toList();
                            choose(round.get(Math.floorMod(round.indexOf(element) + by, round.size())));
                        },
                        () -> stepStates(0));
    }

    void addState() {
        Item state = edits.addState();
        session.select(state);
        renamer.accept(state.id());
    }

    void rename(Box state, String name) {
        edits.rename(state.item(), name);
    }

    void redirect(Arrow arrow, Box to) {
        edits.redirect(arrow, to);
        session.select(arrow.item());
    }

    void delete(Element element) {
        if (element instanceof Arrow arrow) {
            edits.delete(arrow);
            session.select(arrow.from().item());
        } else if (element instanceof Box box && box.isState()) {
            Deletion.run(session, List.of(box.item()), () -> edits.delete(box, graph));
            session.select(machine);
        }
    }

    /** Asks what sets off a new arrow, which with no state to lead to gets a new one. */
    JPopupMenu triggerMenu(Box from, @Nullable Box to) {
        JPopupMenu menu = new JPopupMenu();
        menu.add(Widgets.pad(
                Widgets.label(
                        MachineGraph.brief("From " + from.title() + " to " + (to == null ? "a new state" : to.title()))
                                + ", on:",
                        Ink.MUTED,
                        ""),
                4,
                12,
                6,
                12));
        triggers(from, trigger -> connect(from, to, trigger)).forEach(menu::add);
        return menu;
    }

    JPopupMenu contextMenu(@Nullable Element element) {
        JPopupMenu menu = new JPopupMenu();
        if (element instanceof Box box) {
            JMenu targets = submenu("Arrow To");
            graph.states()
                    .forEach(to ->
                            targets.add(submenu(to.title(), triggers(box, trigger -> connect(box, to, trigger)))));
            targets.add(submenu("A New State", triggers(box, trigger -> connect(box, null, trigger))));
            menu.add(targets);
            if (box.isState()) {
                menu.add(entry("Start Here", "", () -> edits.startIn(box.title())))
                        .setEnabled(!session.edits().names().firstState(machine).equals(box.title()));
                menu.add(entry("Rename", "F2", () -> open(box)));
                menu.add(entry("Delete State", "DELETE", () -> delete(box)));
            }
            menu.addSeparator();
        } else if (element instanceof Arrow arrow) {
            if (Objects.requireNonNull(arrow.item().type()).isSection()) {
                menu.add(submenu(
                        "Trigger",
                        triggers(arrow.from(), trigger -> fillIn(edits.changeTrigger(arrow.item(), trigger)))));
            }
            menu.add(submenu(
                    "Lead To",
                    graph.states().stream()
                            .map(to -> entry(to.title(), "", () -> redirect(arrow, to)))
                            .toList()));
            menu.add(entry("Delete Arrow", "DELETE", () -> delete(arrow)));
            menu.addSeparator();
        }
        menu.add(entry(DiagramLayout.ADD, "N", this::addState));
        return menu;
    }

    private void connect(Box from, @Nullable Box to, ElementType trigger) {
        Item section = edits.connect(from, to, trigger);
        if (!fillIn(section) && to == null) {
            Summary.destination(section).ifPresent(renamer);
        }
    }

    /** Selects a section, and gives whether it has taken the author on to a field that says when, or to what, it reacts. */
    @CanIgnoreReturnValue
    private boolean fillIn(Item section) {
        Optional<Field> open = Objects.requireNonNull(section.type()).fields().stream()
                .findFirst()
                .filter(field -> field.type() != FieldType.STATE_ID
                        && field.value().isEmpty()
                        && section.value(field.id()).isEmpty());
        open.ifPresentOrElse(field -> session.goTo(section, field.id()), () -> session.select(section));
        return open.isPresent();
    }

    private void reveal(Item item) {
        if (session.workspace().documents().of(item).isEmpty()) {
            throw new Refusal("That belongs to the built-in kind %s, which cannot be edited."
                    .formatted(item.machine().map(Item::title).orElse("")));
        }
        session.workspace().reveal(item);
    }

    private static Box boxOf(Element element) {
        return element instanceof Arrow arrow ? arrow.from() : (Box) element;
    }

    private List<JMenuItem> triggers(Box from, Consumer<ElementType> taker) {
        return edits.triggers(from).stream()
                .map(trigger -> {
                    JMenuItem entry = entry(trigger.label(), "", () -> taker.accept(trigger));
                    entry.setIcon(Glyph.of(trigger));
                    entry.setToolTipText(trigger.about().isEmpty() ? null : Widgets.tip(trigger.about()));
                    return entry;
                })
                .toList();
    }

    private JMenuItem entry(String text, String key, Runnable work) {
        JMenuItem entry = Widgets.menuItem(text, () -> session.attempt(work));
        entry.setAccelerator(KeyStroke.getKeyStroke(key));
        return entry;
    }

    private static JMenu submenu(String text) {
        JMenu menu = Widgets.plain(new JMenu());
        menu.setText(text);
        return menu;
    }

    private static JMenu submenu(String text, List<JMenuItem> entries) {
        JMenu menu = submenu(text);
        entries.forEach(menu::add);
        return menu;
    }
}
