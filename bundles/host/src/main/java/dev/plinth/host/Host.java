package dev.plinth.host;

import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.host.fleet.Console;
import dev.plinth.host.fleet.FleetOverview;
import dev.plinth.host.fleet.Gatekeeper;
import dev.plinth.host.fleet.HostLauncher;
import dev.plinth.host.fleet.Policy;
import dev.plinth.host.fleet.ServerCommand;
import dev.plinth.host.fleet.Supervisor;
import dev.plinth.host.realm.RealmRoutes;
import dev.plinth.host.realm.Rooms;
import dev.plinth.host.relay.Access;
import dev.plinth.host.relay.Feeds;
import dev.plinth.host.relay.RelayRoutes;
import dev.plinth.host.scenes.Listing;
import dev.plinth.host.scenes.Target;
import dev.plinth.host.scenes.Targets;
import dev.plinth.host.storage.Database;
import dev.plinth.host.storage.Delegations;
import dev.plinth.host.storage.StorageRoutes;
import dev.plinth.host.web.WebServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One run of {@code plinth host}: puts the parts together, and turns them. Main thread. */
record Host(
        Engine engine, Services services, HostSettings settings, ServerCommand command, Life life) {
    private static final Logger LOG = LoggerFactory.getLogger(Host.class);

    /** A signal leaves the process 5 s in all. */
    private static final Duration STOP_LIMIT = Duration.ofSeconds(3);

    /** Returns the exit status. */
    int run(List<Target> wanted) throws IOException {
        InetSocketAddress address = settings.address();
        Policy policy = settings.policy();
        Duration drain = settings.drain();
        Optional<String> publicUrl = settings.publicUrl();
        // Without one nobody could read anything, and outside development reading is never open.
        Optional<String> made =
                settings.statsToken().isEmpty() && settings.stage() == Access.Stage.OTHER
                        ? Optional.of(Access.newSecret())
                        : Optional.empty();
        var access = new Access(services, settings.rules(settings.statsToken().or(() -> made)));
        // Servers have a listener of their own, so that no crowd keeps them from their storage.
        try (var database = new Database(settings.storage(), settings.quota());
                var front = new WebServer(address);
                var back =
                        new WebServer(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
                var rooms = new Rooms(services, address, settings.ownPulse())) {
            var delegations = new Delegations(services);
            var feeds = new Feeds();
            var realms = new RealmRoutes(rooms);
            var launcher =
                    new HostLauncher(
                            command,
                            back.url(),
                            rooms,
                            new Gatekeeper(services, settings.settings()),
                            delegations);
            var supervisor =
                    new Supervisor(policy, launcher, feeds, new Console(System.out, System.err));
            var overview = new FleetOverview(supervisor);
            var targets =
                    new Targets(
                            engine, services, settings.refresh(), new Changes(supervisor, realms));
            var admin =
                    new AdminRoutes(access, life, targets, overview, new StorageRoutes(database));
            var routes =
                    new Routes(
                            life,
                            targets,
                            new RelayRoutes(access, feeds, overview),
                            realms,
                            admin,
                            delegations);
            front.serve(
                    request ->
                            routes.answer(
                                    request, publicUrl, address.getAddress().isLoopbackAddress()));
            back.serve(request -> routes.answer(request, Optional.empty(), true));
            try (targets) {
                if (!targets.addAll(wanted) && !wanted.isEmpty()) {
                    return Command.USAGE;
                }
                announce(publicUrl.orElse(front.url()), made, targets, rooms);
                LOG.info("The host listens at {}", front.url());
                turn(targets, supervisor, rooms, drain);
                return Command.SUCCESS;
            } finally {
                life.stop();
                supervisor.stop(STOP_LIMIT);
            }
        }
    }

    private void turn(Targets targets, Supervisor supervisor, Rooms rooms, Duration drain) {
        do {
            rooms.followSwaps();
            supervisor.turn();
            if (!life.ready() && supervisor.settled()) {
                life.started();
            }
            if (life.draining()) {
                targets.close();
                supervisor.vacant().forEach(targets::remove);
                if (targets.all().isEmpty() || life.hasDrainedFor(drain)) {
                    life.stop();
                }
            }
        } while (life.nextTurn());
    }

    private void announce(String url, Optional<String> madeToken, Targets targets, Rooms rooms)
            throws IOException {
        List<String> slugs =
                targets.all().stream().flatMap(scene -> scene.slug().stream()).toList();
        if (!slugs.isEmpty()) {
            rooms.open();
        }
        rooms.pulse().ifPresent(server -> LOG.info("Pulse listens at {}", server));
        String options =
                (settings.settings().flag(Settings.OFFLINE, false) ? " --offline" : "")
                        + rooms.pulse().map(server -> " --pulse " + server).orElse("");
        for (String slug : slugs) {
            System.out.println(
                    "Join "
                            + slug
                            + " with: plinth run "
                            + (slugs.size() == 1 ? url : RealmRoutes.urlOf(url, slug))
                            + options);
        }
        if (settings.stage() != Access.Stage.PRODUCTION) {
            Optional<String> token =
                    madeToken.or(() -> settings.statsToken().map(_ -> "STATS_TOKEN"));
            System.out.println(
                    "Watch at "
                            + url
                            + "/stats-ui"
                            + token.map(text -> "?token=" + text).orElse(""));
            System.out.println(
                    "See what a server believes by adding to a client: --system-scene viewer --params server_view="
                            + url
                            + token.map(text -> " --params token=" + text).orElse(""));
        }
    }

    private record Changes(Supervisor supervisor, RealmRoutes realms) implements Targets.Listener {
        @Override
        public void listed(Listing scene) {
            supervisor.run(scene);
            scene.slug().ifPresent(realms::edited);
        }

        @Override
        public void unlisted(Listing scene) {
            supervisor.remove(scene.id());
        }
    }
}
