package dev.kineo.editor.help;

import dev.kineo.editor.help.Manual.Page;
import dev.kineo.editor.ui.Widgets;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;

/** The page of shortcuts. It is made of the menus themselves and of the manual's tables of keys, so it is never out of date. */
final class Shortcuts {
    static final String FILE = "shortcuts.md";

    private static final Pattern TABLE = Pattern.compile("(?m)^\\| ([^|\\n]+) \\| does \\|\\R(?:\\|.*\\R?)+");

    private Shortcuts() {}

    static Page of(JMenuBar bar, Manual manual) {
        StringBuilder text = new StringBuilder("# Shortcuts\n\n## In the menus\n");
        for (int i = 0; i < bar.getMenuCount(); i++) {
            JMenu menu = bar.getMenu(i);
            String rows = entries(menu)
                    .filter(entry -> entry.getAccelerator() != null)
                    .map(entry -> "| %s | %s |\n"
                            .formatted(
                                    Widgets.keyText(entry.getAccelerator()).replaceAll("[\\\\|`*\\[\\]]", "\\\\$0"),
                                    entry.getActionCommand().replace("…", "")))
                    .collect(Collectors.joining());
            if (!rows.isEmpty()) {
                text.append("\n| ")
                        .append(menu.getText())
                        .append(" | does |\n|---|---|\n")
                        .append(rows);
            }
        }
        text.append("\n## In the panels\n");
        manual.pages().stream()
                .filter(Page::isOfEditor)
                .forEach(page -> TABLE.matcher(page.text())
                        .results()
                        .forEach(table -> text.append('\n')
                                .append(table.group().replace("](#", "](" + page.file() + "#"))
                                .append('\n')));
        return new Page(FILE, text.toString());
    }

    private static Stream<JMenuItem> entries(JMenu menu) {
        return Stream.of(menu.getMenuComponents())
                .flatMap(entry -> entry instanceof JMenu inner
                        ? entries(inner)
                        : entry instanceof JMenuItem item ? Stream.of(item) : Stream.empty());
    }
}
