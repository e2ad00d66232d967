package dev.kineo.bench;

import com.google.errorprone.annotations.FormatMethod;
import java.util.List;
import java.util.Locale;

/** The ratios of the table as bars on a logarithmic axis, which start at the peer's speed. */
final class Chart {
    private static final int ROW = 24;
    private static final int TOP = 56;
    private static final int EVEN = 400;
    private static final int DECADE = 130;
    private static final int RATIO_COLUMN = 5;

    private Chart() {}

    /** Takes the lines of the CSV file, and gives an SVG picture. */
    static String of(List<String> csv) {
        int bottom = TOP + ROW * (csv.size() - 1);
        StringBuilder svg = new StringBuilder(format("""
                <svg xmlns="http://www.w3.org/2000/svg" width="880" height="%d" font-family="sans-serif" font-size="13">
                <rect width="880" height="%1$d" fill="#ffffff"/>
                <text x="16" y="28" font-size="16" font-weight="bold">The peer's time over Kineo's: further right is faster</text>
                """, bottom + 36));
        for (String mark : List.of("0.1", "1", "10", "100", "1000")) {
            svg.append(format("""
                    <path d="M%.0f %d V%d" stroke="#d0d0d8"/><text x="%1$.0f" y="%d" text-anchor="middle">%s</text>
                    """, x(Double.parseDouble(mark)), TOP - 8, bottom, bottom + 20, mark));
        }
        for (int i = 1; i < csv.size(); i++) {
            String[] cells = csv.get(i).split(",", -1);
            double end = x(Double.parseDouble(cells[RATIO_COLUMN]));
            int y = TOP + ROW * (i - 1);
            svg.append(format(
                    """
                    <text x="16" y="%d">%s, %,d</text><text x="176" y="%1$d" fill="#666666">%s</text>
                    <rect x="%.1f" y="%d" width="%.1f" height="16" fill="%s"/><text x="%.1f" y="%1$d">%s</text>
                    """,
                    y + 13,
                    cells[0],
                    Integer.parseInt(cells[1]),
                    cells[RATIO_COLUMN - 1],
                    Math.min(EVEN, end),
                    y,
                    Math.abs(end - EVEN),
                    end < EVEN ? "#e08a4a" : "#4a66c8",
                    Math.max(EVEN, end) + 6,
                    cells[RATIO_COLUMN]));
        }
        return svg.append("</svg>\n").toString();
    }

    private static double x(double ratio) {
        return EVEN + DECADE * Math.log10(ratio);
    }

    @FormatMethod
    private static String format(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }
}
