package dev.plinth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import dev.plinth.api.text.Printable;
import java.net.URLDecoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the one scene that the command line trusts. */
final class SystemScene {
    /** What names the server viewer that ships with Plinth. */
    static final String VIEWER = "viewer";

    /** An {@code &} that is part of a URL's query does not start another parameter. */
    private static final Pattern URL_VALUE =
            Pattern.compile("(?i)[^=&]+=(https?|wss?)://[^&?]*\\?.*");

    private SystemScene() {}

    static Optional<SceneDefinition> of(Toolbox tools, SceneOptions options) {
        if (options.systemScene == null && !options.parameters.isEmpty()) {
            throw new UsageException("--params needs --system-scene");
        }
        return Optional.ofNullable(options.systemScene)
                .map(target -> read(tools, target).asSystem(parameters(options.parameters)));
    }

    private static SceneDefinition read(Toolbox tools, String target) {
        String place = target.equals(VIEWER) ? tools.installation().viewer().toString() : target;
        try {
            World world = tools.engine().explore(place, Optional.empty());
            return world.arrival()
                    .or(() -> world.scenes().stream().findFirst())
                    .orElseThrow(() -> new SceneLoadException(place + " holds no scene"));
        } catch (SceneLoadException e) {
            throw new UsageException(
                    "The system scene cannot be read. "
                            + Printable.line(String.valueOf(e.getMessage())));
        }
    }

    static Map<String, String> parameters(List<String> given) {
        var parameters = new LinkedHashMap<String, String>();
        for (String text : given) {
            for (String rest = text; !rest.isEmpty(); ) {
                boolean url = URL_VALUE.matcher(rest).matches();
                String[] parts = url ? new String[] {rest} : rest.split("&", 2);
                String[] pair = parts[0].split("=", 2);
                if (pair.length < 2 || pair[0].isBlank()) {
                    throw new UsageException(
                            "--params takes KEY=VALUE, not \"" + Printable.line(parts[0]) + "\"");
                }
                parameters.put(pair[0].strip(), url ? pair[1] : unescape(pair[1]));
                rest = parts.length == 2 ? parts[1] : "";
            }
        }
        return parameters;
    }

    private static String unescape(String value) {
        try {
            return URLDecoder.decode(value.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException _) {
            throw new UsageException("--params: a % must be written %25");
        }
    }
}
