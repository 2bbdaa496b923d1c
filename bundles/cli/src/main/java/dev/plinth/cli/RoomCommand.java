package dev.plinth.cli;

import dev.plinth.api.comms.RoomServer;
import dev.plinth.api.comms.RoomServers;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.text.Printable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Option;

/** {@code plinth room}: runs every transport's server on one port, until it is interrupted. */
final class RoomCommand implements ParsedCommand.Action {
    static final String SUMMARY = "Serve rooms in which local players meet";
    private static final Logger LOG = LoggerFactory.getLogger(RoomCommand.class);
    private static final Duration SWAP_POLL = Duration.ofMillis(100);

    private final Toolbox tools;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "7777 unless given; 0 takes any free one")
    int port = 7777;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "127.0.0.1 unless given; 0.0.0.0 lets other machines in")
    String bind = "127.0.0.1";

    RoomCommand(Toolbox tools) {
        this.tools = tools;
    }

    @Override
    public int execute() {
        InetAddress host = address().getAddress();
        try (var servers =
                new RoomServers(tools.services(), server -> Optional.of(start(server, host)))) {
            servers.update();
            if (servers.running().isEmpty()) {
                throw new UsageException("no installed bundle provides a room's server");
            }
            tools.terminal()
                    .print(
                            servers.running().stream()
                                    .map(RoomServer.Running::option)
                                    .sorted()
                                    .collect(Collectors.joining(" ", "Join with: ", "")));
            while (!tools.interrupt().requested() && !Thread.currentThread().isInterrupted()) {
                tools.interrupt().await(Optional.of(SWAP_POLL));
                followSwaps(servers);
            }
            return Command.SUCCESS;
        } catch (IOException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    /** On the port that the first was given. */
    private RoomServer.Running start(RoomServer server, InetAddress host) throws IOException {
        RoomServer.Running running = server.start(new InetSocketAddress(host, port));
        port = running.port();
        return running;
    }

    private static void followSwaps(RoomServers servers) {
        try {
            servers.update();
        } catch (IOException e) {
            LOG.error("A swapped room server did not start: {}", e.getMessage());
        }
    }

    private InetSocketAddress address() {
        if (port < 0 || port > 0xffff) {
            throw new UsageException("--port takes a number from 0 to 65535, not " + port);
        }
        InetAddress host;
        try {
            host =
                    bind.equalsIgnoreCase("localhost")
                            ? InetAddress.getLoopbackAddress()
                            : InetAddress.ofLiteral(bind);
        } catch (IllegalArgumentException _) {
            throw new UsageException(
                    "--bind takes an IP address, not \"" + Printable.line(bind) + "\"");
        }
        if (!host.isLoopbackAddress() && tools.settings().flag(Settings.OFFLINE, false)) {
            throw new UsageException("--bind takes only a loopback address with --offline");
        }
        return new InetSocketAddress(host, port);
    }
}
