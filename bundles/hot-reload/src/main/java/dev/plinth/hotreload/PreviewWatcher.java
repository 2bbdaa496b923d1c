package dev.plinth.hotreload;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import decentraland.sdk.development.LocalDevelopment.WsSceneMessage;
import dev.plinth.api.engine.Services;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.WebSocket;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneLoadException;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Listens to the notices of {@code sdk-commands start}, and reconnects when it restarts. */
final class PreviewWatcher extends Watcher {
    private static final Logger LOG = LoggerFactory.getLogger(PreviewWatcher.class);
    private static final Duration RETRY = Duration.ofMillis(500);
    private static final int NORMAL_CLOSURE = 1000;

    /** Not the first, since the socket also closes when the engine shuts down. */
    private static final int FAILURES_TO_WARN = 2;

    private final Services services;
    private final SourceCheck source;
    private final Realm realm;
    private final PreviewEntities entities;
    private final Set<WatchedScene> unchecked = new LinkedHashSet<>();
    private @Nullable WebSocket socket;
    private @Nullable CompletableFuture<List<WebSocket.Event>> receiving;
    private long failures;

    /** A server that sends binary notices follows each with the same in text, for older clients. */
    private boolean speaksBinary;

    PreviewWatcher(Services services, SourceCheck source, Realm realm) {
        this.source = source;
        this.services = services;
        this.realm = realm;
        entities = new PreviewEntities(services);
    }

    @Override
    void turn(List<WatchedScene> watched) throws InterruptedException {
        try {
            Collection<WatchedScene> due =
                    socket == null ? connect(watched) : listen(socket, watched);
            for (WatchedScene scene : due) {
                refresh(scene);
            }
            if (failures >= FAILURES_TO_WARN) {
                LOG.info("The preview server at {} is back", realm.baseUrl());
            }
            failures = 0;
            unchecked.addAll(due);
            // In a quiet moment, so that it takes no processor from a reload.
            if (due.isEmpty() && receiving != null) {
                unchecked.forEach(this::checkSource);
                unchecked.clear();
            }
        } catch (ExecutionException | IOException | Rejection e) {
            if (++failures == FAILURES_TO_WARN) {
                LOG.warn(
                        "The preview server at {} does not answer. Its scenes run on, and reload when it is back",
                        realm.baseUrl());
                LOG.debug("The cause", e);
            }
            finish();
            Thread.sleep(RETRY);
        }
    }

    /** Returns every scene, since a save while there was no socket gave no notice. */
    private List<WatchedScene> connect(List<WatchedScene> watched)
            throws ExecutionException, InterruptedException {
        URI url =
                URI.create(
                        realm.baseUrl().replaceFirst("(?i)^http", "ws").replaceFirst("/*$", "/"));
        socket = Network.require(services).forRealm(realm).connect(url, List.of()).get();
        speaksBinary = false;
        return watched;
    }

    private Set<WatchedScene> listen(WebSocket open, List<WatchedScene> watched)
            throws ExecutionException, InterruptedException, IOException {
        if (receiving == null) {
            receiving = open.receive();
        }
        List<WebSocket.Event> events;
        try {
            events = receiving.get(RETRY.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException _) {
            return Set.of();
        }
        receiving = null;
        var due = new LinkedHashSet<WatchedScene>();
        for (WebSocket.Event event : events) {
            switch (event) {
                case WebSocket.Closed closed ->
                        throw new IOException("closed with " + closed.code());
                case WebSocket.Binary(ByteString notice) -> {
                    speaksBinary = true;
                    due.addAll(named(notice, watched));
                }
                case WebSocket.Text _ -> due.addAll(speaksBinary ? List.of() : watched);
            }
        }
        return due;
    }

    /** Only the scene counts: the file that a notice names is merely the last of a burst. */
    private static List<WatchedScene> named(ByteString notice, List<WatchedScene> watched) {
        try {
            WsSceneMessage message = WsSceneMessage.parseFrom(notice);
            String id =
                    message.hasUpdateModel()
                            ? message.getUpdateModel().getSceneId()
                            : message.getUpdateScene().getSceneId();
            List<WatchedScene> named =
                    watched.stream().filter(scene -> scene.offered().id().equals(id)).toList();
            return named.isEmpty() ? watched : named;
        } catch (InvalidProtocolBufferException _) {
            return watched;
        }
    }

    private void refresh(WatchedScene scene) throws ExecutionException, InterruptedException {
        try {
            scene.offer(entities.fetch(scene.offered()));
        } catch (SceneLoadException e) {
            scene.failed(WatchedScene.Stage.READING, String.valueOf(e.getMessage()));
        }
    }

    private void checkSource(WatchedScene scene) {
        source.errors(scene.offered())
                .ifPresentOrElse(
                        errors -> scene.failed(WatchedScene.Stage.BUILDING, errors),
                        () -> scene.mended(WatchedScene.Stage.BUILDING));
    }

    @Override
    void finish() {
        if (socket != null) {
            socket.close(NORMAL_CLOSURE, "");
        }
        socket = null;
        receiving = null;
    }
}
