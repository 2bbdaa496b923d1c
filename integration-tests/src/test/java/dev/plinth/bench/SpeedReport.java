package dev.plinth.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.bench.Figure.Result;
import dev.plinth.it.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The table of docs/performance.md and its chart. Rows that a run left out stay as they were. */
final class SpeedReport {
    private static final Path DOCS = Checkout.root().resolve("docs");
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String HEAD =
            """
            | Headless, whole process | Engine | Plinth | Node | ÷ Node | At most | Met |
            |---|---|---|---|---|---|---|
            """;

    private static final int PANEL_WIDTH = 400;
    private static final int PANEL_HEIGHT = 112;
    private static final int LABEL_WIDTH = 70;
    private static final int LONGEST_BAR = 240;
    private static final int LINE = 24;

    private SpeedReport() {}

    private record Stored(int version, List<Result> results) {}

    static String table(List<Result> results) {
        return results.stream()
                .map(result -> result.row() + "\n")
                .collect(Collectors.joining("", HEAD, ""));
    }

    static void write(List<Result> fresh) throws IOException {
        Path store = DOCS.resolve("speed.json");
        var all = new ArrayList<Result>();
        if (Files.exists(store)) {
            all.addAll(JSON.readValue(store.toFile(), Stored.class).results());
        }
        for (Result result : fresh) {
            all.removeIf(
                    old -> old.figure() == result.figure() && old.engine().equals(result.engine()));
            all.add(result);
        }
        all.sort(
                Comparator.comparing(Result::figure)
                        .thenComparing(Result::engine, Comparator.reverseOrder()));
        JSON.writerWithDefaultPrettyPrinter().writeValue(store.toFile(), new Stored(1, all));

        Path page = DOCS.resolve("performance.md");
        Matcher table =
                Pattern.compile(Pattern.quote(HEAD) + "(\\|.*\n)*").matcher(Files.readString(page));
        if (!table.find()) {
            throw new IOException(page + " has lost the head of its table");
        }
        Files.writeString(page, table.replaceFirst(Matcher.quoteReplacement(table(all))));
        Files.writeString(DOCS.resolve("speed.svg"), chart(all));
    }

    private static String chart(List<Result> all) {
        List<Figure> figures = all.stream().map(Result::figure).distinct().toList();
        var svg =
                new StringBuilder(
                        """
                        <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13">
                        <rect width="100%%" height="100%%" fill="#fff"/>
                        <text x="12" y="20" fill="#555">Shorter is better. A black line marks each target, and an orange bar has missed it.</text>
                        """
                                .formatted(
                                        2 * PANEL_WIDTH,
                                        30 + (figures.size() + 1) / 2 * PANEL_HEIGHT));
        for (int i = 0; i < figures.size(); i++) {
            Figure figure = figures.get(i);
            svg.append(
                            "<g transform=\"translate(%d,%d)\">\n"
                                    .formatted(12 + i % 2 * PANEL_WIDTH, 48 + i / 2 * PANEL_HEIGHT))
                    .append(
                            panel(
                                    figure,
                                    all.stream().filter(each -> each.figure() == figure).toList()))
                    .append("</g>\n");
        }
        return svg + "</svg>\n";
    }

    private static String panel(Figure figure, List<Result> results) {
        double scale =
                LONGEST_BAR
                        / results.stream()
                                .mapToDouble(
                                        each ->
                                                Math.max(
                                                        each.node(),
                                                        Math.max(each.plinth(), each.limit())))
                                .max()
                                .orElseThrow();
        double node = results.getFirst().node();
        var svg = new StringBuilder("<text font-weight=\"bold\">" + figure.title + "</text>\n");
        svg.append(bar(0, "Node", node * scale, "#999", figure.amount(node)));
        for (int i = 1; i <= results.size(); i++) {
            Result result = results.get(i - 1);
            svg.append(
                            bar(
                                    i,
                                    result.engineName(),
                                    result.plinth() * scale,
                                    result.met() ? "#2a78b5" : "#e07b20",
                                    figure.amount(result.plinth())))
                    .append(
                            String.format(
                                    Locale.ROOT,
                                    "<rect x=\"%.1f\" y=\"%d\" width=\"2\" height=\"22\"/>\n",
                                    LABEL_WIDTH + result.limit() * scale,
                                    7 + i * LINE));
        }
        return svg.toString();
    }

    private static String bar(int line, String label, double length, String colour, String amount) {
        return String.format(
                Locale.ROOT,
                """
                <g transform="translate(0,%d)"><text y="13">%s</text><rect x="%d" width="%.1f" height="16" fill="%s"/><text x="%d" y="13">%s</text></g>
                """,
                10 + line * LINE,
                label,
                LABEL_WIDTH,
                length,
                colour,
                LABEL_WIDTH + LONGEST_BAR + 10,
                amount);
    }
}
