package dev.kineo.editor;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.edits.Stacking;
import dev.kineo.editor.session.Alignment;
import dev.kineo.editor.session.Reparenting;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.ViewState;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JMenu;

/** What can be done to the places of the selected objects: stacking, lining up, parents, locking and hiding. */
final class ArrangeCommands {
    private final Session session;
    private final List<List<Command>> groups;

    ArrangeCommands(Session session) {
        this.session = session;
        groups = List.of(
                List.of(
                        stacking("Bring to Front", "menu shift CLOSE_BRACKET", true, true),
                        stacking("Bring Forward", "menu CLOSE_BRACKET", true, false),
                        stacking("Send Backward", "menu OPEN_BRACKET", false, false),
                        stacking("Send to Back", "menu shift OPEN_BRACKET", false, true)),
                Stream.of(Alignment.values()).map(this::aligning).toList(),
                List.of(
                        new Command(
                                        session,
                                        "Move into the One Above",
                                        "alt RIGHT",
                                        () -> above().ifPresent(parent -> reparent(
                                                parent, parent.children().size())))
                                .when(() -> above().isPresent()),
                        new Command(
                                        session,
                                        "Move out of Its Parent",
                                        "alt LEFT",
                                        () -> parentToLeave().ifPresent(old -> {
                                            Item parent = Objects.requireNonNull(old.parent());
                                            reparent(parent, parent.children().indexOf(old) + 1);
                                        }))
                                .when(() -> parentToLeave().isPresent())),
                List.of(
                        flagging("Lock", "menu L", ViewState.Flag.LOCKED),
                        flagging("Hide in the Editor", "menu shift H", ViewState.Flag.HIDDEN),
                        clearing("Unlock All", ViewState.Flag.LOCKED),
                        clearing("Show All", ViewState.Flag.HIDDEN)));
    }

    void fill(JMenu menu) {
        groups.forEach(group -> Menus.group(menu, group.toArray(Command[]::new)));
    }

    /** Whether the selection has anything to arrange. */
    boolean canArrange() {
        return session.selection().stream().anyMatch(Stacking::isStacked);
    }

    private Command stacking(String name, String key, boolean up, boolean allTheWay) {
        return new Command(
                        session,
                        name,
                        key,
                        () -> session.select(new Stacking(session.document(), session.edits())
                                .move(name, session.selection(), up, allTheWay)))
                .when(this::canArrange);
    }

    private Command aligning(Alignment alignment) {
        Command command = new Command(
                        session,
                        alignment.label(),
                        "",
                        () -> session.viewState().still().ifPresent(preview -> alignment.apply(session, preview)))
                .when(() -> session.selection().size() >= (alignment.distributes() ? 3 : 1)
                        && session.lead()
                                .flatMap(Item::machine)
                                .filter(item -> item.is(Tags.OBJECT))
                                .isPresent());
        command.putValue(Action.SMALL_ICON, glyphOf(alignment).icon(Ink.MUTED));
        return command;
    }

    private static Glyph glyphOf(Alignment alignment) {
        return switch (alignment) {
            case LEFT -> Glyph.ALIGN_LEFT;
            case CENTRE -> Glyph.ALIGN_CENTRE;
            case RIGHT -> Glyph.ALIGN_RIGHT;
            case TOP -> Glyph.ALIGN_TOP;
            case MIDDLE -> Glyph.ALIGN_MIDDLE;
            case BOTTOM -> Glyph.ALIGN_BOTTOM;
            case ACROSS -> Glyph.SPREAD_ACROSS;
            case DOWN -> Glyph.SPREAD_DOWN;
        };
    }

    private Command flagging(String name, String key, ViewState.Flag flag) {
        BooleanSupplier on = () -> flaggable().findAny().isPresent()
                && flaggable().allMatch(item -> session.viewState().is(flag, item));
        return new Command(
                        session,
                        name,
                        key,
                        () -> session.viewState().set(flag, flaggable().toList(), !on.getAsBoolean()))
                .when(() -> flaggable().findAny().isPresent())
                .checked(on);
    }

    private Command clearing(String name, ViewState.Flag flag) {
        return new Command(
                        session,
                        name,
                        "",
                        () -> session.viewState().set(flag, session.viewState().items(flag), false))
                .when(() -> session.viewState().items(flag).stream().anyMatch(Item::isAlive));
    }

    private Stream<Item> flaggable() {
        return session.selection().stream()
                .map(item -> item.machine().orElse(item))
                .filter(ViewState::takesFlags);
    }

    /** The sibling before the selection, if that can hold it. */
    private Optional<Item> above() {
        return session.selection().stream()
                .min(Comparator.comparingInt(item -> item.element().start()))
                .filter(first -> Edits.canShift(first, -1))
                .map(first -> {
                    List<Item> siblings = Objects.requireNonNull(first.parent()).children();
                    return siblings.get(siblings.indexOf(first) - 1);
                })
                .filter(parent -> Edits.canMove(session.selection(), parent));
    }

    /** The selection's parent, if the selection can move up beside it. */
    private Optional<Item> parentToLeave() {
        return session.lead()
                .map(Item::parent)
                .filter(old -> old.parent() != null && Edits.canMove(session.selection(), old.parent()));
    }

    private void reparent(Item parent, int index) {
        session.select(new Reparenting(session).move(session.selection(), parent, index));
    }
}
