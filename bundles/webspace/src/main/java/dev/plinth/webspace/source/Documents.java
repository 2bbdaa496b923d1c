package dev.plinth.webspace.source;

import dev.plinth.api.engine.Services;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.webspace.document.WorldDocument;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/**
 * Reads documents, and keeps each for the scene that is made of it. A failure's message is for the
 * user. Thread-safe; reading blocks.
 */
public final class Documents {
    private final Services services;

    /** By the identity of its scene's content; weak, since a scene may never be loaded. */
    private final Map<SceneContent, WorldDocument> unclaimed =
            Collections.synchronizedMap(new WeakHashMap<>());

    public Documents(Services services) {
        this.services = services;
    }

    /** Opens a document that the user has named. */
    public SceneDefinition open(URI location) throws IOException {
        if (Sources.isFile(location)) {
            return keep(readFile(location), true);
        }
        Network network = Sources.network(services);
        WebResponse page = Sources.download(network.forEngine(), location, WorldDocument.MAX_BYTES);
        return keep(parse(page), network.isLocal(location) && network.isLocal(page.url()));
    }

    /**
     * Opens the document that a link names, with no more trust than the link's own world has.
     *
     * @return nothing if that is a web page but no world
     */
    public Optional<SceneDefinition> follow(Scene from, URI location) throws IOException {
        if (Sources.isFile(location)) {
            return Optional.of(keep(readFile(location), true));
        }
        Network network = Sources.network(services);
        WebResponse page =
                Sources.download(network.forScene(from), location, WorldDocument.MAX_BYTES);
        boolean local = from.definition().realm().local() && network.isLocal(page.url());
        return Optional.of(parse(page))
                .filter(WorldDocument::isWebspace)
                .map(world -> keep(world, local));
    }

    /** Hands over the document that a scene was made of, once. */
    public Optional<WorldDocument> claim(Scene scene) {
        return Optional.ofNullable(unclaimed.remove(scene.definition().content()));
    }

    /** Reads a scene's document as it is now, for a version of the bundle that did not open it. */
    public WorldDocument reread(Scene scene) throws IOException {
        URI location = URI.create(scene.definition().realm().baseUrl());
        return Sources.isFile(location)
                ? readFile(location)
                : parse(
                        Sources.download(
                                Sources.network(services).forScene(scene),
                                location,
                                WorldDocument.MAX_BYTES));
    }

    private SceneDefinition keep(WorldDocument document, boolean local) {
        SceneDefinition scene = Land.of(document, local);
        unclaimed.put(scene.content(), document);
        return scene;
    }

    private static WorldDocument readFile(URI location) throws IOException {
        Path file = Sources.real(Path.of(location));
        return WorldDocument.parse(Sources.readFile(file, WorldDocument.MAX_BYTES), file.toUri());
    }

    private static WorldDocument parse(WebResponse page) throws IOException {
        return WorldDocument.parse(page.body().toByteArray(), page.url());
    }
}
