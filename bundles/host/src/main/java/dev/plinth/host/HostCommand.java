package dev.plinth.host;

import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.host.fleet.ServerCommand;
import dev.plinth.host.scenes.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plinth host}. It opens no session, so no scene's script runs in this process. */
@Component
public final class HostCommand implements Command {
    private final BundleContext context;
    private final Engine engine;
    private final Services services;
    private final Settings settings;
    private volatile Life life = new Life();

    @Activate
    public HostCommand(
            BundleContext context,
            @Reference Engine engine,
            @Reference Services services,
            @Reference Settings settings) {
        this.context = context;
        this.engine = engine;
        this.services = services;
        this.settings = settings;
    }

    @Override
    public String name() {
        return "host";
    }

    @Override
    public String summary() {
        return "Supervise authoritative servers, and relay what they report";
    }

    @Override
    public List<Argument> arguments() {
        return new Arguments().flags();
    }

    @Override
    public int run(List<String> arguments) {
        try {
            return new Arguments()
                    .run(
                            this,
                            arguments,
                            "plinth host --port 8080 my-scene --offline",
                            "STATS_TOKEN=secret plinth host --port 8080 one.dcl.eth main@10,-20");
        } finally {
            life = new Life();
        }
    }

    @Override
    public void interrupt() {
        life.stop();
    }

    private final class Arguments extends Parsed {
        @Parameters(
                paramLabel = "TARGET",
                description =
                        "A folder, an export, a preview, a world or a realm; add @x,y for one parcel's scene")
        List<String> targets = new ArrayList<>();

        @Option(
                names = "--port",
                paramLabel = "N",
                description = "8080 unless given; 0 takes any free one")
        @Nullable String port;

        @Option(
                names = "--bind",
                paramLabel = "ADDRESS",
                description = "127.0.0.1 unless given; 0.0.0.0 lets other machines in")
        @Nullable String bind;

        @Option(
                names = "--isolation",
                paramLabel = "owner|scene|shared",
                description = "Which scenes share a process; an owner's unless given")
        @Nullable String isolation;

        @Override
        int execute() throws IOException {
            if (settings.overrides().containsKey("comms.adapter")) {
                throw new SettingsException(
                        "--comms is refused: the host gives each scene a room of its own");
            }
            override("host.port", port);
            override("host.bind", bind);
            override("host.isolation", isolation);
            var hostSettings = new HostSettings(settings);
            var command =
                    ServerCommand.of(
                            settings,
                            Path.of(
                                    Objects.toString(
                                            context.getProperty("plinth.installation"), "")),
                            Optional.ofNullable(context.getProperty("plinth.home")));
            List<Target> wanted =
                    Stream.concat(
                                    targets.stream()
                                            .map(text -> Target.parse(text, Optional.empty())),
                                    hostSettings.targets().stream())
                            .distinct()
                            .toList();
            return new Host(engine, services, hostSettings, command, life).run(wanted);
        }

        private void override(String key, @Nullable String value) {
            if (value != null) {
                settings.override(key, value);
            }
        }
    }
}
