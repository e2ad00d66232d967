package dev.kineo.editor.logic;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.preview.Problem;
import dev.kineo.editor.sentences.Card;
import dev.kineo.editor.sentences.CardLine;
import dev.kineo.editor.sentences.Cards;
import dev.kineo.editor.sentences.Piece;
import dev.kineo.editor.sentences.Sentences;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.ScrollsVertically;
import dev.kineo.editor.ui.Thumbnails;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.editor.view.SceneView;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * The cards of the selected object. It is one widget that draws them all, so an edit builds no widgets and the focus stays
 * where it is. Selecting a line selects its element, and so the Edit menu works on it.
 */
public final class CardsView extends JComponent implements ScrollsVertically, Accessible {
    private final Session session;
    private final Sentences sentences;
    private final CardTyping typing;
    private List<Card> cards = List.of();
    private Map<Item, List<Problem>> errors = Map.of();
    private @Nullable CardsLayout layout;
    private @Nullable Point pointer;
    private @Nullable Item lead;

    /** The attribute of the selected item that the keys are at; empty if they are at its line. */
    private String marked = "";

    CardsView(Session session, Sentences sentences, Thumbnails thumbnails, SceneView view, Supplier<JPopupMenu> menu) {
        this.session = session;
        this.sentences = sentences;
        typing = new CardTyping(session, this, thumbnails, view);
        setName("cards");
        setFocusable(true);
        setToolTipText("");
        getAccessibleContext().setAccessibleName("Logic");
        new CardInput(session, this, typing, menu).install();
    }

    /** Every line as it is read, indented by two spaces a level. */
    public List<String> read() {
        return laidOut().lines.stream()
                .map(placed ->
                        "  ".repeat(placed.line().depth()) + placed.line().text())
                .toList();
    }

    /** Where an attribute's field is or, with an empty name, the item's line. */
    public Optional<Rectangle> boundsOf(Item item, String attribute) {
        return laidOut()
                .lineOf(item, attribute)
                .flatMap(placed -> attribute.isEmpty() ? Optional.of(placed.box()) : placed.boxOf(item, attribute))
                .map(Rectangle::new);
    }

    @Nullable
    Rectangle boundsOfSelection() {
        return current().map(CardsLayout.Placed::box).orElse(null);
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
        layout = null;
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

    /** Tells where the pointer is, or with null that it has left. */
    void hover(@Nullable Point at) {
        pointer = at;
        repaint();
    }

    /** Those of the line that the keys are at. */
    List<Piece> fieldsOfLine() {
        return current().map(placed -> placed.line().fields()).orElse(List.of());
    }

    CardsLayout laidOut() {
        int width = getParent() instanceof JViewport viewport && viewport.getWidth() > 0
                ? viewport.getWidth()
                : CardsLayout.px(380);
        if (layout == null || layout.width != width) {
            layout = new CardsLayout(this, width, cards, this::faultOf, typing.drafted());
        }
        return layout;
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
        layout = null;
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
        laidOut().frames.stream().filter(clip::intersects).forEach(painter::frame);
        CardsLayout.Placed current = current().orElse(null);
        for (CardsLayout.Placed placed : laidOut().lines) {
            if (clip.intersects(placed.box())) {
                paintLine(painter, placed, placed.equals(current));
            }
        }
        g.dispose();
    }

    private void paintLine(CardPainter painter, CardsLayout.Placed placed, boolean current) {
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
                && line.item().type() != null
                && !line.item().type().children().isEmpty();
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
        return laidOut()
                .lineAt(at)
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
        ElementType type = piece.item().type();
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
                    boolean ofDestination = Optional.ofNullable(item.type())
                            .flatMap(Sentences::destination)
                            .filter(field -> field.id().equalsIgnoreCase(problem.attribute()))
                            .isPresent();
                    return ofDestination == (line.sort() == CardLine.Sort.DESTINATION);
                })
                .map(Problem::message)
                .findFirst()
                .orElse("");
    }

    /** The line that the keys are at. */
    Optional<CardsLayout.Placed> current() {
        Item item = lead;
        return item == null
                ? Optional.empty()
                : laidOut().lineOf(item, marked).or(() -> laidOut().lineOf(item, ""));
    }

    Optional<Piece> markedField() {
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
                        0,
                        placed.box().y - CardsLayout.px(CardsLayout.ROW),
                        1,
                        placed.box().height + 3 * CardsLayout.px(CardsLayout.ROW))));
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
        return new Dimension(0, laidOut().height);
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return CardsLayout.px(CardsLayout.ROW);
    }
}
