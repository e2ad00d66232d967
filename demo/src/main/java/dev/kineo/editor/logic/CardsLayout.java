package dev.kineo.editor.logic;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.sentences.Card;
import dev.kineo.editor.sentences.CardLine;
import dev.kineo.editor.sentences.Piece;
import dev.kineo.editor.sentences.Screenplay;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.awt.Font;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Where each card, line and word stands at one width. */
final class CardsLayout {
    static final int ROW = 22;
    static final int INDENT = 14;
    static final int BUTTON = 20;

    private static final int MARGIN = 10;
    private static final int PADDING = 6;
    private static final int GAP = 8;
    private static final int ICON = 30;
    private static final int WIDEST_SPEAKER = 84;
    private static final int DRAFT = 30;
    private static final Pattern AFTER_SPACE = Pattern.compile("(?<= )");

    final List<Rectangle> frames = new ArrayList<>();
    final List<Placed> lines = new ArrayList<>();
    final int width;
    final int height;
    final Font plain = UIManager.getFont("Label.font");
    final Font small = UIManager.getFont("medium.font");

    private final Font bold = UIManager.getFont("semibold.font");
    private final Font speaker = bold.deriveFont(bold.getSize2D() * 0.85f);
    private final JComponent on;
    private final Function<CardLine, String> faults;

    /**
     * @param faults gives what is wrong with a line, which is written under it
     * @param drafted the item under whose line there is to be room for typing the next, if any
     */
    CardsLayout(JComponent on, int width, List<Card> cards, Function<CardLine, String> faults, @Nullable Item drafted) {
        this.on = on;
        this.width = width;
        this.faults = faults;
        int y = px(2);
        for (Card card : cards) {
            boolean framed = card.head().sort() != CardLine.Sort.STATE;
            int top = y;
            y += framed ? px(PADDING) : px(4);
            int column = speakerColumn(card);
            for (CardLine line : card.lines()) {
                Placed placed = place(line, y, column);
                lines.add(placed);
                y += placed.box.height + (line.item() == drafted ? px(DRAFT) : 0);
            }
            if (framed) {
                y += px(PADDING);
                frames.add(new Rectangle(px(MARGIN), top, width - 2 * px(MARGIN), y - top));
            }
            y += framed ? px(GAP) : px(4);
        }
        height = y + px(MARGIN);
    }

    Optional<Placed> lineAt(Point point) {
        return lines.stream().filter(line -> line.box.contains(point)).findFirst();
    }

    /** The line that has an attribute's field or, with an empty name, the item's first words. */
    Optional<Placed> lineOf(Item item, String attribute) {
        return lines.stream()
                .filter(placed -> placed.line.pieces().stream()
                        .anyMatch(piece -> attribute.isEmpty() ? piece.item() == item : piece.is(item, attribute)))
                .findFirst();
    }

    static int px(int length) {
        return UIScale.scale(length);
    }

    static boolean isSpeaker(CardLine line, Piece piece) {
        Field field = piece.field();
        return line.sort() == CardLine.Sort.SPEECH
                && piece.equals(line.pieces().get(0))
                && field != null
                && field.type() == FieldType.OBJ_ID;
    }

    private int speakerColumn(Card card) {
        return card.lines().stream()
                .filter(line -> isSpeaker(line, line.pieces().get(0)))
                .mapToInt(line -> Math.min(
                        px(WIDEST_SPEAKER), widthOf(line.pieces().get(0).text().toUpperCase(Locale.ROOT), speaker)))
                .max()
                .orElse(0);
    }

    private Placed place(CardLine line, int top, int column) {
        int edge = px(MARGIN + 4);
        int left = px(MARGIN + ICON + Math.max(0, line.depth() - 1) * INDENT)
                + (line.sort() == CardLine.Sort.OPTION ? px(INDENT) : 0);
        int right = Math.max(left + px(80), width - edge - 2 * px(BUTTON));
        Flow flow = new Flow(left, right, top);
        for (Piece piece : line.pieces()) {
            if (isSpeaker(line, piece)) {
                flow.add(piece, piece.text().toUpperCase(Locale.ROOT), speaker);
                flow.hangAt(left + column + px(8));
            } else {
                Field field = piece.field();
                boolean spoken = field != null && field.type() == FieldType.TEXT && Screenplay.isTalk(piece.item());
                flow.add(
                        piece,
                        piece.text(),
                        field == null || (spoken && line.sort() == CardLine.Sort.SPEECH) ? plain : bold);
            }
        }
        List<Run> runs = flow.finish();
        String fault = faults.apply(line);
        Flow under = new Flow(left, width - edge - px(4), flow.y + px(ROW));
        under.add(Piece.words(line.item(), fault), fault, small);
        List<Run> faultRuns = under.finish();
        int bottom = (fault.isEmpty() ? flow.y : under.y) + px(ROW);
        return new Placed(line, new Rectangle(edge, top, width - 2 * edge, bottom - top), left, runs, faultRuns);
    }

    private int widthOf(String text, Font font) {
        return on.getFontMetrics(font).stringWidth(text);
    }

    /** As much of a piece as stands in one row. */
    record Run(Piece piece, String text, Font font, Rectangle box) {}

    /** A line, and what is wrong with it. Its words begin at {@code left}. */
    record Placed(CardLine line, Rectangle box, int left, List<Run> runs, List<Run> fault) {
        Optional<Piece> pieceAt(Point point) {
            return runs.stream()
                    .filter(run -> run.box.contains(point))
                    .map(Run::piece)
                    .findFirst();
        }

        Optional<Rectangle> boxOf(Item item, String attribute) {
            return runs.stream()
                    .filter(run -> run.piece.is(item, attribute))
                    .map(Run::box)
                    .findFirst();
        }

        Rectangle addButton() {
            return new Rectangle(box.x + box.width - px(BUTTON), box.y + px(1), px(BUTTON), px(BUTTON));
        }

        Rectangle menuButton() {
            Rectangle button = addButton();
            button.x -= button.width;
            return button;
        }
    }

    /** Fills rows with words. A row is broken only at a space, so a comma stays with the field before it. */
    private final class Flow {
        private final List<Run> runs = new ArrayList<>();
        private final List<Run> word = new ArrayList<>();
        private final int right;
        private int left;
        private int x;
        private int y;

        Flow(int left, int right, int top) {
            this.left = left;
            this.right = right;
            x = left;
            y = top;
        }

        void add(Piece piece, String text, Font font) {
            for (String part : AFTER_SPACE.split(text, 0)) {
                if (!part.isEmpty() && !(part.isBlank() && word.isEmpty() && x == left)) {
                    word.add(new Run(piece, part, font, new Rectangle(widthOf(part, font), px(ROW))));
                    if (part.endsWith(" ")) {
                        endWord();
                    }
                }
            }
        }

        /** Has the rest stand in a column. */
        void hangAt(int column) {
            endWord();
            left = column;
            if (x >= column) {
                y += px(ROW);
            }
            x = column;
        }

        List<Run> finish() {
            endWord();
            return runs;
        }

        private void endWord() {
            if (x > left && x + word.stream().mapToInt(run -> run.box.width).sum() > right + px(4)) {
                x = left;
                y += px(ROW);
            }
            for (Run part : word) {
                Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
                boolean goesOn = last != null && last.piece.equals(part.piece) && last.box.y == y;
                int start = last != null && goesOn ? last.box.x : x;
                String text = last != null && goesOn ? runs.remove(runs.size() - 1).text + part.text : part.text;
                runs.add(new Run(
                        part.piece, text, part.font, new Rectangle(start, y, widthOf(text, part.font), px(ROW))));
                x = start + widthOf(text, part.font);
            }
            word.clear();
        }
    }
}
