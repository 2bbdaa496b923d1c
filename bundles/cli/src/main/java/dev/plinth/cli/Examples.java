package dev.plinth.cli;

import java.util.Map;

/** The examples that end the help. */
final class Examples {
    static final String GENERAL =
            """
            Examples:
              plinth run my-scene                     Walk around a built scene
              plinth run my-scene --modules my-jars   Swap bundles by dropping in jars
              plinth test my-scene                    Run the scene's own tests, headless
              plinth doctor                           Find out why something does not work
            """;

    private static final Map<String, String> BY_COMMAND =
            Map.of(
                    "run",
                    """
                    plinth run my-scene
                    plinth run shop garden --script-engine v8
                    plinth run my-scene --headless --ticks 60 --screenshot door.png
                    """,
                    "test",
                    """
                    plinth test my-scene --junit report.xml
                    plinth test my-scene --update-snapshots
                    """,
                    "server",
                    """
                    plinth server --realm http://127.0.0.1:8000 --preview --server-mode
                    plinth server http://127.0.0.1:8000 --viewer
                    plinth server --orchestrated --realm https://example.org
                    """,
                    "room",
                    """
                    plinth room
                    plinth room --port 9000 --bind 0.0.0.0
                    """,
                    "bots",
                    """
                    plinth bots 20 my-scene
                    plinth bots 20 http://127.0.0.1:8000 --seconds 60
                    """,
                    "module list",
                    """
                    plinth module list --modules my-jars
                    """,
                    "doctor",
                    """
                    plinth doctor
                    plinth doctor vulkan display --json
                    """,
                    "completion",
                    """
                    plinth completion bash >~/.local/share/bash-completion/completions/plinth
                    plinth completion zsh >"${fpath[1]}/_plinth"
                    plinth completion fish >~/.config/fish/completions/plinth.fish
                    """);

    private Examples() {}

    static String of(String command) {
        String lines = BY_COMMAND.get(command);
        return lines == null ? "" : "Examples:\n" + lines.indent(2);
    }
}
