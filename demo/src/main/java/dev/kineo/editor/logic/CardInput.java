package dev.kineo.editor.logic;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.sentences.CardLine;
import dev.kineo.editor.sentences.Cards;
import dev.kineo.editor.sentences.Piece;
import dev.kineo.editor.sentences.Screenplay;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.awt.Point;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;

/** What the pointer and the keys do on the cards. */
final class CardInput {
    private final Session session;
    private final CardsView cards;
    private final CardTyping typing;
    private final Supplier<JPopupMenu> menu;

    CardInput(Session session, CardsView cards, CardTyping typing, Supplier<JPopupMenu> menu) {
        this.session = session;
        this.cards = cards;
        this.typing = typing;
        this.menu = menu;
    }

    void install() {
        listenToMouse();
        listenToKeys();
    }

    private void listenToMouse() {
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event) && !event.isPopupTrigger()) {
                    press(event.getPoint());
                }
            }

            @Override
            public void mouseMoved(MouseEvent event) {
                cards.hover(event.getPoint());
            }

            @Override
            public void mouseExited(MouseEvent event) {
                cards.hover(null);
            }
        };
        cards.addMouseListener(mouse);
        cards.addMouseMotionListener(mouse);
        Widgets.onContextClick(
                cards,
                point -> cards.laidOut().lineAt(point).ifPresent(placed -> {
                    cards.mark(
                            placed.pieceAt(point)
                                    .map(Piece::item)
                                    .orElse(placed.line().item()),
                            "");
                    showMenu(point);
                }));
    }

    /** What was hit is found first, since ending an open field moves the words. */
    private void press(Point point) {
        CardsLayout.Placed placed = cards.laidOut().lineAt(point).orElse(null);
        Piece piece = placed == null ? null : placed.pieceAt(point).orElse(null);
        session.attempt(() -> {
            typing.close();
            cards.requestFocusInWindow();
            if (placed == null) {
                session.lead().map(Cards::ownerOf).ifPresent(session::select);
            } else if (placed.addButton().contains(point)) {
                markLine(placed.line());
                session.askToAdd("");
            } else if (placed.menuButton().contains(point)) {
                cards.mark(placed.line().item(), "");
                showMenu(point);
            } else if (piece != null && piece.field() != null) {
                typing.open(piece);
            } else if (piece != null && piece.item() != placed.line().item()) {
                cards.mark(piece.item(), "");
            } else {
                markLine(placed.line());
            }
        });
    }

    private void listenToKeys() {
        Map<String, Runnable> keys = Map.of(
                "UP", () -> stepLine(-1),
                "DOWN", () -> stepLine(1),
                "LEFT", () -> stepField(-1),
                "RIGHT", () -> stepField(1),
                "ENTER", this::enter,
                "shift ENTER", () -> session.lead().filter(Screenplay::isTalk).ifPresent(typing::draft),
                "INSERT", () -> session.askToAdd(""),
                "typed +", () -> session.askToAdd(""),
                "CONTEXT_MENU", this::showMenuAtLine,
                "shift F10", this::showMenuAtLine);
        keys.forEach((key, work) -> Widgets.onKey(cards, key, () -> session.attempt(work)));
        // Anywhere else, Delete goes on to the menu, which deletes the element.
        Widgets.onKey(cards, "DELETE", this::isOnDestination, () -> session.attempt(this::emptyMarkedField));
        cards.addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                cards.repaint();
            }

            @Override
            public void focusLost(FocusEvent event) {
                cards.repaint();
            }
        });
    }

    private boolean isOnDestination() {
        return cards.current()
                .filter(placed -> placed.line().sort() == CardLine.Sort.DESTINATION)
                .isPresent();
    }

    private void emptyMarkedField() {
        cards.markedField().ifPresent(piece -> {
            cards.mark(piece.item(), "");
            session.edits().set(List.of(piece.item()), CardsView.fieldOf(piece), "");
        });
    }

    private void enter() {
        List<Piece> fields = cards.fieldsOfLine();
        cards.markedField()
                .or(() -> fields.stream()
                        .filter(piece -> piece.sort() == Piece.Sort.MISSING)
                        .findFirst())
                .or(() -> fields.stream()
                        .filter(piece -> CardsView.fieldOf(piece).type() == FieldType.TEXT)
                        .findFirst())
                .or(() -> fields.stream().findFirst())
                .ifPresentOrElse(typing::open, () -> session.askToAdd(""));
    }

    private void stepLine(int by) {
        List<CardsLayout.Placed> lines = cards.laidOut().lines;
        int index = cards.current().map(placed -> lines.indexOf(placed) + by).orElse(0);
        if (index >= 0 && index < lines.size()) {
            markLine(lines.get(index).line());
        } else if (index < 0) {
            session.lead().map(Cards::ownerOf).ifPresent(session::select);
        }
    }

    private void stepField(int by) {
        List<Piece> fields = cards.fieldsOfLine();
        int index = cards.markedField().map(fields::indexOf).orElse(-1) + by;
        if (index >= 0 && index < fields.size()) {
            cards.mark(
                    fields.get(index).item(),
                    CardsView.fieldOf(fields.get(index)).id());
        } else if (index < 0) {
            cards.current().map(CardsLayout.Placed::line).ifPresent(this::markLine);
        }
    }

    private void markLine(CardLine line) {
        cards.mark(
                line.item(),
                line.sort() == CardLine.Sort.DESTINATION
                        ? CardsView.fieldOf(line.fields().get(0)).id()
                        : "");
    }

    private void showMenuAtLine() {
        cards.current()
                .map(CardsLayout.Placed::menuButton)
                .ifPresent(button -> showMenu(new Point(button.x, button.y + button.height)));
    }

    /** The selection's usual menu, led by the fields that its sentence leaves out. */
    private void showMenu(Point point) {
        Item item = session.lead().orElseThrow();
        List<Piece> shown = cards.fieldsOfLine();
        JMenu more = new JMenu("More Fields");
        for (Field field : session.edits().names().fields(item)) {
            if (shown.stream().noneMatch(piece -> piece.is(item, field.id()))) {
                JMenuItem entry = more.add(Widgets.menuItem(
                        Fields.label(field), () -> session.attempt(() -> cards.goTo(item, field.id()))));
                entry.setName("field " + field.id());
                entry.setToolTipText(field.about().isEmpty() ? null : Widgets.tip(field.about()));
            }
        }
        JPopupMenu popup = menu.get();
        if (more.getItemCount() > 0) {
            popup.insert(more, 0);
            popup.insert(new JPopupMenu.Separator(), 1);
        }
        cards.requestFocusInWindow();
        popup.show(cards, point.x, point.y);
    }
}
