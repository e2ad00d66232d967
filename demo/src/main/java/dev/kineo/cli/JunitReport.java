package dev.kineo.cli;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.apache.commons.text.StringEscapeUtils;

/** The results of test scripts in the XML that JUnit made common, which CI servers show. */
final class JunitReport {
    private JunitReport() {}

    static String of(String suite, List<Result> results) {
        Duration total = results.stream().map(Result::time).reduce(Duration.ZERO, Duration::plus);
        StringBuilder out = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        out.append("<testsuite name=\"%s\" tests=\"%s\" failures=\"%s\" errors=\"0\" skipped=\"0\" time=\"%s\">\n"
                .formatted(
                        escaped(suite),
                        results.size(),
                        results.stream().filter(Result::failed).count(),
                        seconds(total)));
        for (Result result : results) {
            out.append("  <testcase classname=\"%s\" name=\"%s\" time=\"%s\""
                    .formatted(escaped(suite), escaped(result.script), seconds(result.time)));
            out.append(
                    result.failed()
                            ? ">\n    <failure message=\"%s\">%s</failure>\n  </testcase>\n"
                                    .formatted(
                                            escaped(result.failure
                                                    .lines()
                                                    .findFirst()
                                                    .orElse("")),
                                            escaped(result.failure))
                            : "/>\n");
        }
        return out.append("</testsuite>\n").toString();
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(text);
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
    }

    /** One script's. Its failure is empty if it passed. */
    record Result(String script, Duration time, String failure) {
        boolean failed() {
            return !failure.isEmpty();
        }
    }
}
