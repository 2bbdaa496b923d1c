package dev.plinth.it.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Checkout;
import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Does what docs/writing-modules.md says, block by block, and expects what it shows. */
class GuideTest {
    private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+)\n(.*?)```");
    private static final Pattern CALL = Pattern.compile("\\(call (\\d+)\\)");

    @TempDir Path folder;
    private Plinth dev;

    @AfterEach
    void stop() {
        if (dev != null) {
            dev.close();
        }
    }

    @Test
    void aSystemModuleChangesARunningSceneAndSurvivesAMistake() throws IOException {
        follow("A `~system` module");

        int next = calls().size() + 1;
        assertThat(dev.awaitLine("(call " + next + ")")).contains("Welcome");
        List<Integer> calls = calls();
        assertThat(calls).isEqualTo(IntStream.rangeClosed(1, calls.size()).boxed().toList());
        assertThat(dev.err()).contains("GreeterModule.java:23");
    }

    @Test
    void aComponentGainsAFieldWhileItsSceneRuns() throws IOException {
        follow("A component");
    }

    @Test
    void aTransportCarriesItsScenesMessages() throws IOException {
        follow("A transport");
    }

    private List<Integer> calls() {
        return CALL.matcher(dev.out())
                .results()
                .map(call -> Integer.valueOf(call.group(1)))
                .toList();
    }

    private void follow(String heading) throws IOException {
        String guide = Files.readString(Checkout.root().resolve("docs/writing-modules.md"));
        String section =
                guide.split(Pattern.quote("\n## " + heading + "\n"), -1)[1].split("\n## ", -1)[0];
        List<MatchResult> blocks = BLOCK.matcher(section).results().toList();
        assertThat(blocks).extracting(block -> block.group(1)).startsWith("sh").endsWith("text");
        for (MatchResult block : blocks) {
            List<String> lines = block.group(2).lines().toList();
            switch (block.group(1)) {
                case "sh" -> lines.forEach(this::type);
                case "diff" -> edit(lines);
                // How many calls there have been depends on the reader's pace.
                default -> lines.forEach(line -> dev.awaitLine(CALL.matcher(line).replaceAll("")));
            }
        }
    }

    private void type(String line) {
        var arguments = new ArrayList<>(List.of(line.replaceFirst("^plinth ", "").split(" ", -1)));
        arguments.set(2, folder.resolve(arguments.get(2)).toString());
        if (arguments.get(1).equals("dev")) {
            arguments.add("--headless");
            dev = Plinth.start(arguments.toArray());
        } else {
            Plinth.Result result = Plinth.run(arguments.toArray());
            assertThat(result.exit()).as(result.err()).isZero();
        }
    }

    private void edit(List<String> diff) throws IOException {
        Path file = folder.resolve(diff.getFirst().substring("--- ".length()));
        String text = Files.readString(file);
        assertThat(text).contains(side(diff, "+"));
        Files.writeString(file, text.replace(side(diff, "+"), side(diff, "-")));
    }

    private static String side(List<String> diff, String without) {
        return diff.stream()
                .skip(1)
                .filter(line -> !line.startsWith(without))
                .map(line -> line.substring(1))
                .collect(Collectors.joining("\n"));
    }
}
