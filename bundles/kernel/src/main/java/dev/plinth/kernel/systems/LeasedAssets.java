package dev.plinth.kernel.systems;

import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.Assets;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Lease;
import dev.plinth.api.asset.Sound;
import dev.plinth.api.asset.Video;
import dev.plinth.api.model.Model;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** One system's way to its scene's assets. It closes the leases that the system leaves behind. */
final class LeasedAssets implements Assets {
    private final Assets assets;
    private final Set<Lease<?>> open = new HashSet<>();
    private final Set<Lease<?>> models = new HashSet<>();

    LeasedAssets(Assets assets) {
        this.assets = assets;
    }

    @Override
    public Asset<Image> image(String source) {
        return assets.image(source);
    }

    @Override
    public Asset<Image> linkedImage(String documentUrl, String pointer) {
        return assets.linkedImage(documentUrl, pointer);
    }

    @Override
    public Asset<Image> face(String address) {
        return assets.face(address);
    }

    @Override
    public Lease<Model> model(String path) {
        Lease<Model> lease = assets.model(path);
        models.add(lease);
        return tracked(lease);
    }

    @Override
    public Lease<Sound> sound(String path) {
        return tracked(assets.sound(path));
    }

    @Override
    public Video video(int entity) {
        return assets.video(entity);
    }

    @Override
    public Lease<?> preload(String path) {
        return tracked(assets.preload(path));
    }

    /** Preloads do not count: they are for later. */
    boolean loadingModels() {
        return models.stream().anyMatch(lease -> lease.state() == Lease.State.LOADING);
    }

    boolean anyStale() {
        return open.stream().anyMatch(lease -> lease instanceof Perishable file && file.stale());
    }

    void closeAll() {
        open.forEach(Lease::close);
        open.clear();
        models.clear();
    }

    private <T> Lease<T> tracked(Lease<T> lease) {
        open.add(lease);
        return new Lease<>() {
            @Override
            public State state() {
                return lease.state();
            }

            @Override
            public Optional<T> value() {
                return lease.value();
            }

            @Override
            public void close() {
                open.remove(lease);
                models.remove(lease);
                lease.close();
            }
        };
    }
}
