package dev.kineo.cli;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** CSV in which every cell is a plain number or stays text in a spreadsheet. */
final class Table {
    private static final Pattern FORMULA =
            Pattern.compile("(?!-\\d++(\\.\\d++)?$)\\s*+[=+@-].*+|[\t\r].*+", Pattern.DOTALL);

    /** Asking whether the output still takes rows flushes it, so that is done only after so many. */
    private static final int ROWS_PER_CHECK = 256;

    private final PrintWriter out;
    private final List<String> header;
    private @Nullable CsvWriter csv;
    private long rows;

    /** The header is written with the first row, so that a failed load prints nothing. */
    Table(PrintWriter out, List<String> header) {
        this.out = out;
        this.header = header;
    }

    void row(List<String> cells) {
        begin().writeRecord(cells.stream()
                .map(cell -> FORMULA.matcher(cell).matches() ? "'" + cell : cell)
                .toList());
        if (++rows % ROWS_PER_CHECK == 0 && out.checkError()) {
            throw new IllegalStateException(Main.OUTPUT_FAILED);
        }
    }

    /** Writes the header, unless that has been done. */
    @CanIgnoreReturnValue
    CsvWriter begin() {
        if (csv == null) {
            csv = CsvWriter.builder()
                    .bufferSize(0)
                    .lineDelimiter(LineDelimiter.LF)
                    .build(out);
            csv.writeRecord(header);
        }
        return csv;
    }
}
