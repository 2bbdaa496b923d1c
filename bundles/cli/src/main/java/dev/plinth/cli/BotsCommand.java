package dev.plinth.cli;

import dev.plinth.api.comms.Bots;
import dev.plinth.api.engine.Command;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import dev.plinth.api.text.Printable;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plinth bots}: keeps players walking in a room. */
final class BotsCommand implements ParsedCommand.Action {
    static final String SUMMARY = "Fill a room with players who walk about";

    private static final int MAX_BOTS = 1000;

    private final Toolbox tools;

    @Parameters(
            index = "0",
            paramLabel = "N",
            converter = Values.Count.class,
            description = "How many, up to " + MAX_BOTS)
    long count;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "TARGET",
            description = "The scene or realm whose room and land they use")
    @Nullable String target;

    @Option(
            names = "--position",
            paramLabel = "x,y",
            converter = Values.Place.class,
            description = "A parcel of the scene to walk in")
    @Nullable Parcel position;

    @Option(
            names = "--seconds",
            paramLabel = "SECONDS",
            converter = Values.Seconds.class,
            description = "Leave after this long")
    @Nullable Duration stay;

    BotsCommand(Toolbox tools) {
        this.tools = tools;
    }

    @Override
    public int execute() {
        if (count > MAX_BOTS) {
            throw new UsageException("N is at most " + MAX_BOTS + ", not " + count);
        }
        Bots bots =
                tools.services()
                        .find(Bots.class)
                        .orElseThrow(() -> new UsageException("no comms bundle is installed"));
        Optional<World> world = Optional.ofNullable(target).map(this::explore);
        Parcel start =
                world.map(World::start)
                        .or(() -> Optional.ofNullable(position))
                        .orElse(new Parcel(0, 0));
        List<Parcel> land =
                world.flatMap(World::arrival)
                        .map(scene -> scene.manifest().parcels())
                        .orElse(List.of(start));
        try (Bots.Squad squad = bots.release((int) count, world, land)) {
            CompletableFuture<Void> announced =
                    squad.assembled()
                            .thenRun(
                                    () ->
                                            tools.terminal()
                                                    .print(
                                                            count == 1
                                                                    ? "1 bot is walking"
                                                                    : count + " bots are walking"))
                            .toCompletableFuture();
            tools.interrupt().await(Optional.ofNullable(stay));
            if (!announced.isDone()) {
                tools.terminal()
                        .error(
                                "not every bot had joined a room"
                                        + (stay == null ? "" : " within --seconds"));
            }
            return announced.isDone() ? Command.SUCCESS : Command.FAILURE;
        }
    }

    private World explore(String named) {
        try {
            return tools.engine().explore(named, Optional.ofNullable(position));
        } catch (SceneLoadException e) {
            throw new UsageException(Printable.line(String.join("; ", e.problems())));
        }
    }
}
