package dev.plinth.cli;

import dev.plinth.api.comms.RoomServer;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** {@code plinth room}: runs every transport's server on one port, until it is interrupted. */
final class RoomCommand implements ParsedCommand.Action {
    static final String SUMMARY = "Serve rooms in which local players meet";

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
        InetSocketAddress address = address();
        List<RoomServer> servers = tools.services().all(RoomServer.class);
        if (servers.isEmpty()) {
            throw new UsageException("no installed bundle provides a room's server");
        }
        var running = new ArrayList<RoomServer.Running>();
        try {
            for (RoomServer server : servers) {
                running.add(server.start(address));
                address = new InetSocketAddress(address.getAddress(), running.getLast().port());
            }
            tools.terminal()
                    .print(
                            running.stream()
                                    .map(RoomServer.Running::option)
                                    .sorted()
                                    .collect(Collectors.joining(" ", "Join with: ", "")));
            tools.interrupt().await(Optional.empty());
            return Command.SUCCESS;
        } catch (IOException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        } finally {
            running.forEach(RoomServer.Running::close);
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
