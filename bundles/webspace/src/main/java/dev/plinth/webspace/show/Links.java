package dev.plinth.webspace.show;

import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Consent;
import dev.plinth.api.engine.Services;
import dev.plinth.api.hud.Desktop;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.scene.World;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Whereabouts;
import dev.plinth.webspace.source.Documents;
import dev.plinth.webspace.source.Sources;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3d;

/** Follows a world's links: to another world, or with the player's consent to a web page. */
final class Links {
    private final Stage stage;
    private final Documents documents;
    private final Map<String, String> titles = new HashMap<>();
    private boolean following;

    Links(Stage stage, Documents documents) {
        this.stage = stage;
        this.documents = documents;
        stage.live().opened().navigation().forEach(link -> titles.put(link.href(), link.text()));
    }

    /** Nothing is fetched for a card, so a document tells no server that it was opened. */
    Look card(String href) {
        String name =
                titles.getOrDefault(href, Sources.nameOf(href).replaceFirst("(?i)\\.x?html?$", ""));
        return stage.signs().link(name.isBlank() ? "Link" : name, Sources.describe(href));
    }

    /** The player stays until the destination has been read, and if it cannot be. */
    void follow(String href) {
        if (following) {
            return;
        }
        following = true;
        Scene scene = stage.world().scene();
        stage.chores()
                .then(
                        stage.chores().read(() -> wayTo(scene, stage.sources().destination(href))),
                        go -> {
                            following = false;
                            // Between frames, since the scene that is left is in the middle of its
                            // own.
                            scene.space()
                                    .holdClock(
                                            scene.space()
                                                    .post(
                                                            () -> {
                                                                go.run();
                                                                return href;
                                                            }));
                        },
                        reason -> {
                            following = false;
                            scene.warn(
                                    "Cannot follow the link to "
                                            + Sources.describe(href)
                                            + ": "
                                            + reason);
                        });
    }

    /** Blocks, and returns what the frame thread is to do. */
    private Runnable wayTo(Scene scene, URI place) throws IOException {
        String path = place.getRawPath();
        String name = path.substring(path.lastIndexOf('/') + 1);
        // A server may give a page under a name with no extension, or with no name.
        boolean page =
                Webspaces.PAGE.matcher(name).matches()
                        || !(Sources.isFile(place) || name.contains("."));
        if (Sources.isFile(place) && !page) {
            throw new IOException("it is no HTML file");
        }
        Optional<SceneDefinition> world = page ? documents.follow(scene, place) : Optional.empty();
        return world.<Runnable>map(next -> () -> enter(scene, next))
                .orElse(() -> browse(scene, place));
    }

    private static void enter(Scene from, SceneDefinition next) {
        Space space = from.space();
        if (!next.id().equals(from.definition().id())) {
            Whereabouts.of(space)
                    .enter(
                            List.of(
                                    World.of(
                                            next.realm().baseUrl(),
                                            List.of(next),
                                            Optional.empty(),
                                            List.of())));
        }
        SceneManifest manifest = next.manifest();
        space.player().position().set(manifest.spawn());
        manifest.cameraTarget()
                .ifPresent(
                        target -> {
                            LocalPlayer player = LocalPlayer.of(space);
                            player.lookAt(target);
                            space.player()
                                    .lookAt(
                                            new Vector3d(
                                                    target.x(), manifest.spawn().y(), target.z()));
                            if (!player.hasCamera()) {
                                space.camera()
                                        .position()
                                        .set(manifest.spawn())
                                        .add(0, LocalPlayer.EYE_HEIGHT, 0);
                                space.camera().lookAt(target);
                            }
                        });
    }

    private void browse(Scene scene, URI page) {
        Services services = stage.services();
        var _ =
                Consent.ask(services, scene, Action.OPEN_URL, page.toString())
                        .thenCompose(
                                agreed ->
                                        scene.space()
                                                .post(
                                                        () ->
                                                                agreed
                                                                        && services.find(
                                                                                        Desktop
                                                                                                .class)
                                                                                .filter(
                                                                                        desktop ->
                                                                                                desktop
                                                                                                        .browse(
                                                                                                                page))
                                                                                .isPresent()));
    }
}
