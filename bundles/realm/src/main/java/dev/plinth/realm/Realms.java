package dev.plinth.realm;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.AssetFetcher;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.player.Travel;
import dev.plinth.api.scene.Catalog;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import dev.plinth.api.scene.WorldSource;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import dev.plinth.api.space.Whereabouts;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The bundle's services. They are one component because they share the downloads. */
@Component
public final class Realms implements WorldSource, AssetFetcher, Catalog, Travel, SpaceSystem {
    private final Engine engine;
    private final Services services;
    private final Settings settings;
    private final Progress progress = new Progress();
    private final RealmSource source;
    private final Journeys journeys;
    private @Nullable RealmReader reader;
    private @Nullable Visit visit;

    @Activate
    public Realms(
            @Reference Engine engine, @Reference Services services, @Reference Settings settings) {
        this.engine = engine;
        this.services = services;
        this.settings = settings;
        source = new RealmSource(services, this::reader);
        journeys = new Journeys(engine, this::reader, space -> visitOf(space).landed());
    }

    @Override
    public boolean accepts(String target) {
        return source.accepts(target);
    }

    @Override
    public List<SceneDefinition> open(String target) throws SceneLoadException {
        return source.open(target);
    }

    @Override
    public World explore(String target, Optional<Parcel> start) throws SceneLoadException {
        return source.explore(target, start);
    }

    @Override
    public List<SceneDefinition> scenesAt(World world, Set<Parcel> parcels)
            throws SceneLoadException {
        return source.scenesAt(world, parcels);
    }

    @Override
    public Optional<SceneDefinition> openFor(Scene asking, String target)
            throws SceneLoadException {
        return source.openFor(asking, target);
    }

    @Override
    public CompletionStage<ByteString> fetch(Scene scene, ContentFile file, int maxBytes) {
        return Background.run(() -> reader().downloads().file(scene, file, maxBytes));
    }

    @Override
    public CompletionStage<ByteString> fetch(Scene scene, URI url, int maxBytes) {
        return Background.run(() -> WebImages.fetch(services, scene, url, maxBytes));
    }

    @Override
    public CompletionStage<ByteString> face(Scene scene, String address, int maxBytes) {
        Realm realm = Whereabouts.of(scene.space()).realmOf(scene);
        return Background.run(() -> shop().face(realm, address, maxBytes));
    }

    @Override
    public boolean hasItems(Realm realm) {
        return shop().hasItems(realm);
    }

    @Override
    public CompletionStage<List<Item>> items(Realm realm, List<String> pointers) {
        return Background.run(() -> shop().items(realm, pointers));
    }

    @Override
    public CompletionStage<ByteString> file(Realm realm, ContentFile file, int maxBytes) {
        return Background.run(() -> shop().file(realm, file, maxBytes));
    }

    @Override
    public CompletionStage<String> profile(Realm realm, String address) {
        return Background.run(
                () -> shop().profile(realm, address).map(Object::toString).orElse(""));
    }

    @Override
    public CompletionStage<Boolean> go(
            Scene scene, Optional<String> realm, Optional<Parcel> parcel) {
        return journeys.go(scene, realm, parcel);
    }

    @Override
    public CompletionStage<Boolean> go(Space space, Parcel parcel) {
        return journeys.go(space, parcel);
    }

    @Override
    public void update(Space space, Frame frame) {
        visitOf(space).update(frame);
        progress.status().ifPresent(space.viewport()::note);
    }

    private Shop shop() {
        return new Shop(settings, reader().downloads());
    }

    private Visit visitOf(Space space) {
        if (visit == null || !visit.isCurrentIn(space)) {
            visit = new Visit(engine, settings, space);
        }
        return visit;
    }

    /** Made on first use, by when the command line has had its say on the settings. */
    private synchronized RealmReader reader() {
        if (reader == null) {
            reader =
                    new RealmReader(
                            services, settings, new Downloads(services, settings, progress));
        }
        return reader;
    }
}
