package dev.plinth.webspace.studio;

import com.google.protobuf.ByteString;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Channel;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.net.Network;
import dev.plinth.api.scene.Scene;
import dev.plinth.webspace.share.Surroundings;
import dev.plinth.webspace.show.OpenWorld;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** The engine's comms, threads and folders, for one open world. */
final class EngineSurroundings implements Surroundings {
    private static final int MAX_NAME = 24;

    private final OpenWorld world;
    private final Scene scene;
    private final Services services;
    private final Settings settings;
    private final Notices notices;
    private final Reactions reactions;
    private final ExecutorService threads =
            Executors.newCachedThreadPool(
                    Thread.ofPlatform().daemon().name("webspace-disk").factory());

    /** An avatar goes before its player is missed. */
    private final Map<String, String> names = new HashMap<>();

    private volatile boolean closed;

    EngineSurroundings(OpenWorld world, Services services, Settings settings) {
        this.world = world;
        this.services = services;
        this.settings = settings;
        scene = world.scene();
        notices = new Notices(scene.space());
        reactions = new Reactions(scene.space());
    }

    Scene scene() {
        return scene;
    }

    Notices notices() {
        return notices;
    }

    Reactions reactions() {
        return reactions;
    }

    /** Unlike {@link #worker}, it lets a fixed step go on meanwhile. */
    Executor disk() {
        return threads;
    }

    void close() {
        closed = true;
        threads.shutdown();
    }

    @Override
    public Optional<String> address() {
        return services.find(Comms.class)
                .filter(comms -> comms.inRoom(scene))
                .flatMap(_ -> Crowd.of(scene.space()).local())
                .map(Profile::address);
    }

    @Override
    public void send(ByteString payload, List<String> recipients) {
        services.find(Comms.class)
                .ifPresent(comms -> comms.send(scene, Channel.BINARY, payload, recipients));
    }

    @Override
    public CompletableFuture<byte[]> read(String src) {
        return world.read(src);
    }

    @Override
    public CompletableFuture<byte[]> readDocument() {
        return world.read(world.live().address().location().toString());
    }

    @Override
    public boolean isLocal(URI url) {
        return services.find(Network.class).map(network -> network.isLocal(url)).orElse(true);
    }

    @Override
    public Executor worker() {
        return task -> scene.space().holdClock(CompletableFuture.runAsync(task, threads));
    }

    @Override
    public Executor frame() {
        return task -> {
            var _ =
                    scene.space()
                            .post(
                                    () -> {
                                        if (!closed) {
                                            task.run();
                                        }
                                        return closed;
                                    });
        };
    }

    @Override
    public Path dataFolder() {
        return settings.dataFolder().resolve("webspace");
    }

    @Override
    public Path cacheFolder() {
        return settings.cacheFolder().resolve("webspace");
    }

    @Override
    public void notice(String text) {
        notices.add(text);
    }

    /** Anyone can take any name, so the end of the address stands beside it. */
    @Override
    public String nameOf(String address) {
        Crowd crowd = Crowd.of(scene.space());
        String tag = "#" + address.substring(Math.max(0, address.length() - 4));
        Stream.concat(crowd.local().stream(), crowd.avatars().stream().map(Avatar::profile))
                .filter(profile -> profile.address().equals(address))
                .map(profile -> profile.user().getDisplayName())
                .map(
                        name ->
                                name.substring(0, Math.min(name.length(), MAX_NAME))
                                        .replaceAll("[\\p{Cc}\\p{Cf}]", " "))
                .forEach(name -> names.put(address, name.endsWith(tag) ? name : name + tag));
        return names.getOrDefault(address, "Guest" + tag);
    }

    @Override
    public void reacted(String address, String emoji) {
        reactions.add(address, nameOf(address), emoji);
    }
}
