package dev.kineo.editor.logic;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.preview.Problem;
import dev.kineo.editor.sentences.Card;
import dev.kineo.editor.sentences.CardLine;
import dev.kineo.editor.sentences.Cards;
import dev.kineo.editor.sentences.Piece;
import dev.kineo.editor.sentences.Screenplay;
import dev.kineo.editor.sentences.Sentences;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Thumbnails;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.editor.view.SceneView;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.ActionEvent;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.swing.AbstractAction;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JViewport;
import javax.swing.KeyStroke;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * The cards of the selected object. It is one widget that draws them all, so an edit builds no widgets and the focus stays
 * where it is. Selecting a line selects its element, and so the Edit menu works on it.
 */
public final class CardsView extends JComponent implements Scrollable, Accessible {
    private final Session session;
    private final Sentences sentences;
    private final Supplier<JPopupMenu> menu;
    private final CardTyping typing;
    private List<Card> cards = List.of();
    private Map<Item, List<Problem>> errors = Map.of();
    private @Nullable Sheet sheet;
    private @Nullable Point pointer;
    private @Nullable Item lead;

    /** The attribute of the selected item that the keys are at; empty if they are at its line. */
    private String marked = "";

    CardsView(Session session, Sentences sentences, Thumbnails thumbnails, SceneView view, Supplier<JPopupMenu> menu) {
        this.session = session;
        this.sentences = sentences;
        this.menu = menu;
        typing = new CardTyping(session, this, thumbnails, view);
        setName("cards");
        setFocusable(true);
        setToolTipText("");
        getAccessibleContext().setAccessibleName("Logic");
        listenToMouse();
        listenToKeys();
    }

    /** Every line as it is read, indented by two spaces a level. */
    public List<String> read() {
        return sheet().lines.stream()
                .map(placed ->
                        "  ".repeat(placed.line().depth()) + placed.line().text())
                .toList();
    }

    /** Where an attribute's field is or, with an empty name, the item's line. */
    public Optional<Rectangle> boundsOf(Item item, String attribute) {
        return sheet().lineOf(item, attribute)
                .flatMap(placed -> attribute.isEmpty() ? Optional.of(placed.box()) : placed.boxOf(item, attribute))
                .map(Rectangle::new);
    }

    @Nullable
    Rectangle boundsOfSelection() {
        return current().map(Sheet.Placed::box).orElse(null);
    }

    /** Reads the selection's cards again. */
    void follow() {
        Item now = session.lead().orElse(null);
        boolean moved = now != lead;
        if (moved) {
            marked = "";
        }
        lead = now;
        typing.keepOnlyFor(now);
        cards = now == null ? List.of() : new Cards(sentences, now, marked).of(Cards.ownerOf(now));
        errors = session.problems().stream()
                .filter(problem ->
                        problem.item() != null && problem.diagnostic().isError())
                .collect(Collectors.groupingBy(problem -> Objects.requireNonNull(problem.item())));
        sheet = null;
        revalidate();
        repaint();
        getAccessibleContext()
                .setAccessibleDescription(
                        current().map(placed -> placed.line().text()).orElse(""));
        if (moved) {
            SwingUtilities.invokeLater(this::scrollToSelection);
        }
    }

    /** Opens an attribute's field or, with an empty name, the one that most wants filling in, if any does. */
    void goTo(Item item, String attribute) {
        mark(item, attribute);
        requestFocusInWindow();
        fieldsOfLine().stream()
                .filter(piece -> attribute.isEmpty()
                        ? piece.item() == item && (piece.sort() == Piece.Sort.MISSING || Item.isNaming(fieldOf(piece)))
                        : piece.is(item, attribute))
                .findFirst()
                .ifPresent(typing::open);
    }

    void mark(Item item, String attribute) {
        if (!session.selection().equals(List.of(item))) {
            session.select(item);
        }
        lead = item;
        marked = attribute;
        follow();
        scrollToSelection();
    }

    /** Those of the line that the keys are at. */
    List<Piece> fieldsOfLine() {
        return current().map(placed -> placed.line().fields()).orElse(List.of());
    }

    Sheet sheet() {
        int width = getParent() instanceof JViewport viewport && viewport.getWidth() > 0
                ? viewport.getWidth()
                : Sheet.px(380);
        if (sheet == null || sheet.width != width) {
            sheet = new Sheet(this, width, cards, this::faultOf, typing.drafted());
        }
        return sheet;
    }

    static Field fieldOf(Piece piece) {
        return Objects.requireNonNull(piece.field());
    }

    @Override
    public void doLayout() {
        typing.place();
    }

    @Override
    public void updateUI() {
        sheet = null;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (cards.isEmpty() && lead != null) {
            boolean scene = Cards.ownerOf(lead).is(Tags.SCENE);
            Widgets.hint(
                    this,
                    graphics,
                    Ink.MUTED.color(),
                    scene ? "Select an object to see what it does" : "It does nothing yet",
                    scene ? "Or add a ready-made part to the scene:" : "Add makes it an exit, a thing or a character,",
                    scene
                            ? "a hero, an exit, a thing, a lock, a character."
                            : "or gives it a click, a state or a timer.");
            return;
        }
        Graphics2D g = Widgets.smooth(graphics);
        CardPainter painter = new CardPainter(this, g);
        Rectangle clip = Objects.requireNonNullElse(g.getClipBounds(), new Rectangle(getSize()));
        sheet().frames.stream().filter(clip::intersects).forEach(painter::frame);
        Sheet.Placed current = current().orElse(null);
        for (Sheet.Placed placed : sheet().lines) {
            if (clip.intersects(placed.box())) {
                paintLine(painter, placed, placed.equals(current));
            }
        }
        g.dispose();
    }

    private void paintLine(CardPainter painter, Sheet.Placed placed, boolean current) {
        CardLine line = placed.line();
        if (current && lead != line.item()) {
            placed.runs().stream()
                    .filter(run -> run.piece().item() == lead)
                    .forEach(run -> painter.selected(run.box()));
        } else if (current || (line.item() != lead && session.selection().contains(line.item()))) {
            painter.selected(placed.box());
        }
        Point at = pointer != null && placed.box().contains(pointer) ? pointer : null;
        painter.line(
                placed,
                at == null
                        ? null
                        : placed.pieceAt(at)
                                .filter(piece -> piece.field() != null)
                                .orElse(null),
                current && isFocusOwner() ? markedField().orElse(null) : null,
                piece -> errors.getOrDefault(piece.item(), List.of()).stream()
                        .anyMatch(problem -> piece.is(piece.item(), problem.attribute())));
        boolean holds = line.depth() == 0
                && line.item().part() != null
                && !line.item().part().children().isEmpty();
        if (at != null || current || holds) {
            painter.button(
                    Glyph.ADD,
                    placed.addButton(),
                    at != null && placed.addButton().contains(at));
        }
        if (at != null || current) {
            painter.button(
                    Glyph.DOTS,
                    placed.menuButton(),
                    at != null && placed.menuButton().contains(at));
        }
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        Point at = event.getPoint();
        return sheet().lineAt(at)
                .flatMap(placed -> placed.addButton().contains(at)
                        ? Optional.of("Add here (Insert)")
                        : placed.menuButton().contains(at)
                                ? Optional.of("More")
                                : placed.pieceAt(at).map(CardsView::explain))
                .filter(text -> !text.isEmpty())
                .map(Widgets::tip)
                .orElse(null);
    }

    private static String explain(Piece piece) {
        Field field = piece.field();
        ElementType type = piece.item().part();
        return (field != null
                        ? Fields.label(field) + "\n" + field.about()
                        : type == null ? "" : type.label() + "\n" + type.about())
                .strip();
    }

    /** A line with a field to fill in already shows what it lacks. */
    private String faultOf(CardLine line) {
        if (line.pieces().stream().anyMatch(piece -> piece.sort() == Piece.Sort.MISSING)) {
            return "";
        }
        return line.pieces().stream()
                .map(Piece::item)
                .flatMap(item -> errors.getOrDefault(item, List.of()).stream())
                .filter(problem -> {
                    Item item = Objects.requireNonNull(problem.item());
                    boolean ofDestination = Optional.ofNullable(item.part())
                            .flatMap(Sentences::destination)
                            .filter(field -> field.id().equalsIgnoreCase(problem.attribute()))
                            .isPresent();
                    return ofDestination == (line.sort() == CardLine.Sort.DESTINATION);
                })
                .map(Problem::message)
                .findFirst()
                .orElse("");
    }

    private Optional<Sheet.Placed> current() {
        Item item = lead;
        return item == null ? Optional.empty() : sheet().lineOf(item, marked).or(() -> sheet().lineOf(item, ""));
    }

    private Optional<Piece> markedField() {
        Item item = lead;
        return fieldsOfLine().stream()
                .filter(piece -> item != null && piece.is(item, marked))
                .findFirst();
    }

    private void scrollToSelection() {
        if (getParent() != null && getParent().getParent() != null) {
            getParent().getParent().validate();
        }
        current()
                .ifPresent(placed -> scrollRectToVisible(new Rectangle(
                        0, placed.box().y - Sheet.px(Sheet.ROW), 1, placed.box().height + 3 * Sheet.px(Sheet.ROW))));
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
                pointer = event.getPoint();
                repaint();
            }

            @Override
            public void mouseExited(MouseEvent event) {
                pointer = null;
                repaint();
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        Widgets.onContextClick(
                this,
                point -> sheet().lineAt(point).ifPresent(placed -> {
                    mark(
                            placed.pieceAt(point)
                                    .map(Piece::item)
                                    .orElse(placed.line().item()),
                            "");
                    showMenu(point);
                }));
    }

    /** What was hit is found first, since ending an open field moves the words. */
    private void press(Point point) {
        Sheet.Placed placed = sheet().lineAt(point).orElse(null);
        Piece piece = placed == null ? null : placed.pieceAt(point).orElse(null);
        session.attempt(() -> {
            typing.close();
            requestFocusInWindow();
            if (placed == null) {
                session.lead().map(Cards::ownerOf).ifPresent(session::select);
            } else if (placed.addButton().contains(point)) {
                markLine(placed.line());
                session.askToAdd("");
            } else if (placed.menuButton().contains(point)) {
                mark(placed.line().item(), "");
                showMenu(point);
            } else if (piece != null && piece.field() != null) {
                typing.open(piece);
            } else if (piece != null && piece.item() != placed.line().item()) {
                mark(piece.item(), "");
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
        keys.forEach((key, work) -> Widgets.onKey(this, key, () -> session.attempt(work)));
        // With the keys at a field, Delete empties that. Otherwise it goes on to the menu's, which deletes the element.
        getInputMap().put(KeyStroke.getKeyStroke("DELETE"), "empty");
        getActionMap().put("empty", new AbstractAction() {
            @Override
            public boolean isEnabled() {
                return current()
                        .filter(placed -> placed.line().sort() == CardLine.Sort.DESTINATION)
                        .isPresent();
            }

            @Override
            public void actionPerformed(ActionEvent event) {
                session.attempt(() -> markedField().ifPresent(piece -> {
                    marked = "";
                    session.edits().set(List.of(piece.item()), fieldOf(piece), "");
                }));
            }
        });
        addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                repaint();
            }

            @Override
            public void focusLost(FocusEvent event) {
                repaint();
            }
        });
    }

    private void enter() {
        List<Piece> fields = fieldsOfLine();
        markedField()
                .or(() -> fields.stream()
                        .filter(piece -> piece.sort() == Piece.Sort.MISSING)
                        .findFirst())
                .or(() -> fields.stream()
                        .filter(piece -> fieldOf(piece).type() == FieldType.TEXT)
                        .findFirst())
                .or(() -> fields.stream().findFirst())
                .ifPresentOrElse(typing::open, () -> session.askToAdd(""));
    }

    private void stepLine(int by) {
        List<Sheet.Placed> lines = sheet().lines;
        int index = current().map(placed -> lines.indexOf(placed) + by).orElse(0);
        if (index >= 0 && index < lines.size()) {
            markLine(lines.get(index).line());
        } else if (index < 0) {
            session.lead().map(Cards::ownerOf).ifPresent(session::select);
        }
    }

    private void stepField(int by) {
        List<Piece> fields = fieldsOfLine();
        int index = markedField().map(fields::indexOf).orElse(-1) + by;
        if (index >= 0 && index < fields.size()) {
            mark(fields.get(index).item(), fieldOf(fields.get(index)).id());
        } else if (index < 0) {
            current().map(Sheet.Placed::line).ifPresent(this::markLine);
        }
    }

    private void markLine(CardLine line) {
        mark(
                line.item(),
                line.sort() == CardLine.Sort.DESTINATION
                        ? fieldOf(line.fields().get(0)).id()
                        : "");
    }

    private void showMenuAtLine() {
        current()
                .map(Sheet.Placed::menuButton)
                .ifPresent(button -> showMenu(new Point(button.x, button.y + button.height)));
    }

    /** The selection's usual menu, led by the fields that its sentence leaves out. */
    private void showMenu(Point point) {
        Item item = session.lead().orElseThrow();
        List<Piece> shown = fieldsOfLine();
        JMenu more = new JMenu("More Fields");
        for (Field field : session.edits().names().fields(item)) {
            if (shown.stream().noneMatch(piece -> piece.is(item, field.id()))) {
                JMenuItem entry = more.add(Widgets.plain(new JMenuItem()));
                entry.setText(Fields.label(field));
                entry.setName("field " + field.id());
                entry.setToolTipText(field.about().isEmpty() ? null : Widgets.tip(field.about()));
                entry.addActionListener(event -> session.attempt(() -> goTo(item, field.id())));
            }
        }
        JPopupMenu popup = menu.get();
        if (more.getItemCount() > 0) {
            popup.insert(more, 0);
            popup.insert(new JPopupMenu.Separator(), 1);
        }
        requestFocusInWindow();
        popup.show(this, point.x, point.y);
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJComponent() {};
        }
        return accessibleContext;
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, sheet().height);
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return Sheet.px(Sheet.ROW);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent() != null && getParent().getHeight() > sheet().height;
    }
}
