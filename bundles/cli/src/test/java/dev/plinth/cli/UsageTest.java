package dev.plinth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.LaunchOption;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bad usage ends before any scene is read, so these tests need no engine. */
class UsageTest {
    private static final Path NOWHERE = Path.of("absent");
    private static final LaunchOptions BUNDLE_OPTIONS =
            () ->
                    List.of(
                            new LaunchOption("--colour", "NAME", "paint.colour", "Paint with this"),
                            new LaunchOption("--wet", "", "paint.wet", "Leave it wet"),
                            new LaunchOption("--offline", "", "paint.offline", "Taken"));

    private final Map<Object, Object> overrides = new HashMap<>();
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Terminal terminal = new Terminal(new PrintStream(out), new PrintStream(err));
    private final Toolbox tools = new Toolbox(null, null, null, terminal, new Interrupt(), null);
    private final List<Command> commands =
            List.of(
                    new ParsedCommand(
                            "run", () -> new RunCommand(tools), RunCommand.SUMMARY, terminal),
                    new ParsedCommand(
                            "test", () -> new TestCommand(tools), TestCommand.SUMMARY, terminal),
                    new ParsedCommand(
                            "server",
                            () -> new ServerCommand(tools),
                            ServerCommand.SUMMARY,
                            terminal),
                    new ParsedCommand(
                            "module list",
                            () -> new ModuleCommand(null, terminal),
                            ModuleCommand.SUMMARY,
                            terminal));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                    rnu a                           | "rnu" is not a command
                    run                             | Missing required parameter: 'TARGET'
                    run a --headles                 | Did you mean --headless
                    run a --ticks 0                 | a whole number from 1, not "0"
                    run a --ticks 1.5               | a whole number from 1
                    run a --fixed-step 1/0          | such as 0.05 or 1/30
                    run a --fixed-step 0,05         | such as 0.05 or 1/30
                    run a --size 100                | a size such as 1280x720
                    run a --size 9000x10            | between 1x1 and 8192x8192
                    run a --camera 1,2              | x,y,z in metres
                    run a --camera NaN,0,0          | x,y,z in metres
                    run a --camera 1,2,3 --look-at 1,2,3 | are the same point
                    run a --headless --offscreen    | exclude each other
                    run a --stats .                 | . cannot be written: it is a folder
                    run a --modules absent          | --modules absent: no such folder
                    run a --script-engine           | --script-engine needs a value
                    run a --identity ../b           | --identity (identity.name) takes 1 to 20
                    test a --set identity.name=a/b  | --identity (identity.name) takes 1 to 20
                    run a --colour --wet            | --colour needs a value
                    run a --wet=yes                 | --wet takes true or false
                    run a --set colour              | --set takes KEY=VALUE
                    test a --timeout -1             | seconds between
                    test a --junit target/x --stats target/x | is named for two outputs
                    server --server-mode            | --server-mode needs --preview
                    server --viewer                 | --viewer needs --preview
                    server --viewer --orchestrated  | --viewer and --orchestrated exclude each other
                    server a --viewer-scene b       | --viewer-scene needs --viewer
                    server a --realm b              | one realm or TARGET
                    server a --tick-hz 0            | a whole number from 1
                    server a --wallet-seed -1       | --wallet-seed takes a whole number from 0
                    server a --screenshot a.png     | need --viewer
                    module                          | Try "plinth module list"
                    module lsit                     | Try "plinth module list"
                    """)
    void badUsageGetsOneLineAndStatusTwo(String arguments, String cause) {
        assertEquals(Command.USAGE, plinth(arguments));

        assertThat(err.toString(UTF_8)).startsWith("error: ").contains(cause).hasLineCount(1);
        assertEquals(0, out.size());
    }

    @ParameterizedTest
    @CsvSource({
        "--help,module",
        "run --help,--look-at",
        "help test,--update-snapshots",
        "module -h,--offline",
        "module -h,module list",
        "help module list,--json",
        "--help,plinth run my-scene",
        "test --help,plinth test my-scene --junit",
        "--help,--colour NAME",
        "run -h,Leave it wet",
        "--version,plinth 1.2.3"
    })
    void helpGoesToStandardOutput(String arguments, String expected) {
        assertEquals(Command.SUCCESS, plinth(arguments));

        assertThat(out.toString(UTF_8)).contains(expected);
        assertEquals(0, err.size());
    }

    @Test
    void sharedOptionsMayStandAnywhereBeforeTwoDashes() {
        var options =
                SharedOptions.extract(
                        List.of(
                                "--offline",
                                "run",
                                "--modules=a",
                                "x",
                                "--script-engine",
                                "v8",
                                "--modules",
                                "b",
                                "--set",
                                "k = v=w",
                                "--",
                                "--offline"));

        assertEquals(
                Map.of(Settings.OFFLINE, "true", Settings.SCRIPT_ENGINE, "v8", "k", "v=w"),
                options.settings());
        assertEquals(List.of(Path.of("a"), Path.of("b")), options.moduleFolders());
        assertEquals(List.of("run", "x", "--", "--offline"), options.rest());
    }

    @Test
    void aBundlesOptionsBecomeSettingsButTakeNoBuiltInName() {
        assertEquals(Command.SUCCESS, plinth("--wet --colour red --offline --version"));

        assertEquals(
                Map.of("paint.wet", "true", "paint.colour", "red", Settings.OFFLINE, "true"),
                overrides);
    }

    private int plinth(String arguments) {
        var services =
                new Services() {
                    @Override
                    public <T> Optional<T> find(Class<T> type) {
                        return all(type).stream().findFirst();
                    }

                    @Override
                    public <T> List<T> all(Class<T> type) {
                        return Stream.concat(commands.stream(), Stream.of(BUNDLE_OPTIONS))
                                .filter(type::isInstance)
                                .map(type::cast)
                                .toList();
                    }
                };
        Settings settings =
                stub(
                        Settings.class,
                        (_, method, given) ->
                                switch (method.getName()) {
                                    case "override" -> overrides.put(given[0], given[1]);
                                    case "flag" -> given[1];
                                    case "dataFolder" -> NOWHERE;
                                    default -> Optional.ofNullable(overrides.get(given[0]));
                                });
        Bundles bundles = stub(Bundles.class, (_, _, _) -> List.of());
        return new Dispatcher(
                        settings,
                        services,
                        bundles,
                        terminal,
                        new Installation("1.2.3", NOWHERE, null))
                .applyAsInt(List.of(arguments.split(" +")));
    }

    private static <T> T stub(Class<T> type, InvocationHandler handler) {
        return type.cast(
                Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
