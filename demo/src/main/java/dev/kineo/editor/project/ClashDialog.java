package dev.kineo.editor.project;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Merge;
import dev.kineo.editor.document.OutsideEdit;
import dev.kineo.editor.document.Splice;
import dev.kineo.editor.ui.Dialogs;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultHighlighter;
import org.apache.commons.lang3.StringUtils;

/** Shows both sides of each place that the author and another program have changed, and asks which is to stand. */
final class ClashDialog {
    private static final int MOST_LINES = 400;
    private static final int MOST_LETTERS = 400;

    private ClashDialog() {}

    /** Gives what the author has chosen to do; empty if that is nothing. */
    static Optional<Runnable> ask(Component owner, OutsideEdit edit, Consumer<String> notices) {
        String name = edit.onDisk().name();
        List<Merge.Clash> clashes = edit.merge().clashes();
        JTextArea question = Dialogs.paragraph(
                "You and another program have changed %s of %s. All other edits are merged.\nKeep Both leaves your side in the scene, and the other version whole in a file beside it."
                        .formatted(
                                clashes.size() == 1 ? "the same place" : "the same " + clashes.size() + " places",
                                name));
        question.setColumns(0);
        question.setSize(UIScale.scale(new Dimension(860, 100)));

        JPanel sides = new JPanel(new GridLayout(1, 2, UIScale.scale(12), 0));
        sides.add(side("Yours", Ink.ACCENT, clashes, Merge.Clash::mine));
        sides.add(side("On disk", Ink.WARNING, clashes, Merge.Clash::theirs));
        sides.setPreferredSize(UIScale.scale(new Dimension(860, 260)));
        JPanel content = new JPanel(new BorderLayout(0, UIScale.scale(14)));
        content.add(question, BorderLayout.NORTH);
        content.add(sides);

        return switch (Dialogs.ask(owner, content, "Keep Both", "Use Yours", "Use the One on Disk", "Cancel")) {
            case 0 ->
                Optional.of(() -> notices.accept(
                        "The other version is kept in " + edit.keepBoth().getFileName() + "."));
            case 1 -> Optional.of(edit::keepMine);
            case 2 -> Optional.of(edit::takeTheirs);
            default -> Optional.empty();
        };
    }

    /** Each clash takes as many lines on both sides, so that they stand level. */
    private static JComponent side(
            String title, Ink ink, List<Merge.Clash> clashes, Function<Merge.Clash, String> side) {
        JTextArea text = new JTextArea();
        text.setName(title);
        text.getAccessibleContext().setAccessibleName(title);
        text.setEditable(false);
        text.setFocusable(false);
        text.setTabSize(2);
        text.setWrapStyleWord(true);
        text.setLineWrap(clashes.size() == 1);
        text.putClientProperty(
                FlatClientProperties.STYLE,
                "font: $monospaced.font; margin: 8,10,8,10; inactiveBackground: $Editor.card");
        List<Splice> marks = new ArrayList<>();
        for (Merge.Clash clash : clashes) {
            if (text.getLineCount() > MOST_LINES) {
                text.append("…");
                break;
            }
            String own = shortened(side.apply(clash));
            String other = shortened(side.apply(clash).equals(clash.mine()) ? clash.theirs() : clash.mine());
            text.append("Line " + clash.line() + "\n");
            Splice difference = Splice.between(other, own);
            marks.add(Splice.insert(text.getDocument().getLength() + difference.start(), difference.inserted()));
            text.append(own
                    + "\n"
                            .repeat(2
                                    + (int) Math.max(
                                            0,
                                            other.lines().count() - own.lines().count())));
        }
        try {
            for (Splice mark : marks) {
                text.getHighlighter()
                        .addHighlight(
                                mark.start(),
                                mark.start() + mark.inserted().length(),
                                new DefaultHighlighter.DefaultHighlightPainter(ink.color(80)));
            }
        } catch (BadLocationException outsideTheText) {
            throw new IllegalStateException(outsideTheText);
        }
        text.setCaretPosition(0);
        JPanel panel = new JPanel(new BorderLayout(0, UIScale.scale(6)));
        panel.add(Widgets.label(title, ink, "bold"), BorderLayout.NORTH);
        panel.add(new JScrollPane(text));
        return panel;
    }

    private static String shortened(String lines) {
        return lines.isEmpty()
                ? "(removed)"
                : lines.stripTrailing()
                        .stripIndent()
                        .lines()
                        .limit(MOST_LINES)
                        .map(line -> StringUtils.abbreviate(line, "…", MOST_LETTERS))
                        .collect(Collectors.joining("\n"));
    }
}
