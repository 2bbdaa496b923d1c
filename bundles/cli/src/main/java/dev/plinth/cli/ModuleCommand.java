package dev.plinth.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Command;
import dev.plinth.api.text.Printable;
import java.util.List;
import java.util.StringJoiner;
import picocli.CommandLine.Option;

/** {@code plinth module list}: shows the bundles and what each provides. */
final class ModuleCommand implements ParsedCommand.Action {
    static final String SUMMARY = "List the bundles, and say why any of them does not run";

    private final Bundles bundles;
    private final Terminal terminal;

    @Option(names = "--json", description = "Print a JSON array")
    boolean json;

    ModuleCommand(Bundles bundles, Terminal terminal) {
        this.bundles = bundles;
        this.terminal = terminal;
    }

    @Override
    public int execute() {
        terminal.print(json ? json(bundles.list()) : table(bundles.list()));
        return Command.SUCCESS;
    }

    private static String json(List<Bundles.Info> list) {
        ArrayNode rows = JsonNodeFactory.instance.arrayNode();
        for (Bundles.Info bundle : list) {
            ObjectNode row =
                    rows.addObject()
                            .put("symbolicName", bundle.symbolicName())
                            .put("version", bundle.version())
                            .put("state", bundle.state())
                            .put("file", bundle.file());
            bundle.provides().forEach(row.putArray("provides")::add);
            if (!bundle.problem().isEmpty()) {
                row.put("problem", bundle.problem());
            }
        }
        return rows.toPrettyString();
    }

    private static String table(List<Bundles.Info> list) {
        int nameWidth =
                list.stream()
                        .mapToInt(bundle -> bundle.symbolicName().length())
                        .reduce(6, Math::max);
        int versionWidth =
                list.stream().mapToInt(bundle -> bundle.version().length()).reduce(7, Math::max);
        String columns = "%-" + nameWidth + "s  %-" + versionWidth + "s  %-8s  %s";
        var table =
                new StringJoiner("\n")
                        .add(columns.formatted("BUNDLE", "VERSION", "STATE", "PROVIDES"));
        for (Bundles.Info bundle : list) {
            table.add(
                    Printable.line(
                            columns.formatted(
                                            bundle.symbolicName(),
                                            bundle.version(),
                                            bundle.state(),
                                            String.join(" ", bundle.provides()))
                                    .stripTrailing()));
            if (!bundle.problem().isEmpty()) {
                table.add(Printable.line("    " + bundle.file() + ": " + bundle.problem()));
            }
        }
        return table.toString();
    }
}
