package dev.plinth.webspace.show;

import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.net.Urls;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.WorldSource;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.webspace.source.Documents;
import dev.plinth.webspace.source.Land;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Opens an HTML document as a scene without a script, and then writes that scene's store in the
 * script's place. It outranks the sources that take any path or any URL.
 */
@Component(property = "service.ranking:Integer=100")
public final class Webspaces implements WorldSource, ComponentSystem {
    static final Pattern PAGE = Pattern.compile("(?is).*\\.x?html?");
    private static final Pattern WEB_PAGE =
            Pattern.compile("(?is)https?://[^/?#]+/[^?#]*\\.x?html?([?#].*)?");
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+://");

    private final Services services;
    private final Settings settings;
    private final Documents documents;

    @Activate
    public Webspaces(@Reference Services services, @Reference Settings settings) {
        this.services = services;
        this.settings = settings;
        documents = new Documents(services);
    }

    @Override
    public boolean accepts(String target) {
        return WEB_PAGE.matcher(target.strip()).matches()
                || fileOf(target).filter(file -> !Files.isDirectory(file)).isPresent();
    }

    @Override
    public List<SceneDefinition> open(String target) throws SceneLoadException {
        try {
            Optional<Path> file = fileOf(target);
            return List.of(
                    documents.open(file.isPresent() ? file.get().toUri() : Urls.parse(target)));
        } catch (IOException e) {
            throw new SceneLoadException("Cannot open " + target + ": " + e.getMessage(), e);
        } catch (URISyntaxException e) {
            throw new SceneLoadException("Cannot open " + target + ": " + e.getReason(), e);
        }
    }

    @Override
    public List<ComponentType<?>> provides() {
        return List.of();
    }

    @Override
    public void attach(SceneWorld world) {
        if (Land.isOne(world.scene().definition())) {
            Boot.attach(world, documents, services, settings);
        }
    }

    private static Optional<Path> fileOf(String target) {
        try {
            if (!PAGE.matcher(target).matches()) {
                return Optional.empty();
            }
            return target.regionMatches(true, 0, "file:/", 0, 6)
                    ? Optional.of(Path.of(URI.create(target.replace(" ", "%20"))))
                    : Optional.of(target)
                            .filter(name -> !SCHEME.matcher(name).lookingAt())
                            .map(Path::of);
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }
}
