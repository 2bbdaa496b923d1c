package dev.plinth.component.particlesystem;

import com.google.protobuf.ByteString;
import decentraland.common.TextureOuterClass.TextureUnion;
import decentraland.sdk.components.Material.PBMaterial;
import decentraland.sdk.components.ParticleSystem.PBParticleSystem;
import dev.plinth.api.engine.Services;
import dev.plinth.api.quad.Particles;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Texture;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.MaterialReader;
import dev.plinth.api.world.SceneWorld;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One scene's emitters, which share a budget of particles. */
final class Emitters implements ComponentObserver<PBParticleSystem> {
    private static final int MAX_PARTICLES = 10_000;
    private static final byte HAND_OVER_VERSION = 1;

    private final SceneWorld world;
    private final Services services;
    private final Map<Integer, Emitter> emitters = new LinkedHashMap<>();
    private final Map<Integer, Double> inherited = new HashMap<>();
    private boolean warned;

    Emitters(SceneWorld world, Services services) {
        this.world = world;
        this.services = services;
        ByteBuffer bytes = world.inherited().asReadOnlyByteBuffer();
        if (bytes.hasRemaining() && bytes.get() == HAND_OVER_VERSION) {
            while (bytes.hasRemaining()) {
                inherited.put(bytes.getInt(), bytes.getDouble());
            }
        }
    }

    @Override
    public void changed(int entity, PBParticleSystem value) {
        var recipe = new Recipe(value);
        Emitter emitter = emitters.get(entity);
        if (emitter == null) {
            emitter = new Emitter(entity, recipe);
            emitters.put(entity, emitter);
            Double seconds = inherited.remove(entity);
            if (seconds != null && world.replaying()) {
                emitter.resumeAt(seconds);
            }
        } else if (emitter.recipe().source.equals(value)) {
            return;
        } else {
            emitter.change(recipe);
        }
        world.drawables()
                .setDecoration(
                        entity,
                        new Particles(
                                texture(value), recipe.blend, recipe.billboard, emitter::show));
    }

    @Override
    public void removed(int entity) {
        emitters.remove(entity);
        world.drawables().clearDecoration(entity);
    }

    void advance(double seconds) {
        if (emitters.isEmpty()) {
            return;
        }
        long wanted = 0;
        int room = MAX_PARTICLES;
        for (Emitter emitter : emitters.values()) {
            wanted += emitter.demand();
            room -= emitter.count();
        }
        // Past the budget every emitter is thinned alike, so that the first do not starve the last.
        double share = Math.min(1, (double) MAX_PARTICLES / wanted);
        if (share < 1 && !warned) {
            warned = true;
            world.scene()
                    .warn(
                            "Emitters are thinned: the scene is past the limit of "
                                    + MAX_PARTICLES
                                    + " particles");
        }
        for (Emitter emitter : emitters.values()) {
            int before = emitter.count();
            emitter.advance(seconds, world.transforms(), share, room);
            room -= emitter.count() - before;
        }
    }

    /** Each emitter's clock, so that the next version does not fire a burst again. */
    ByteString handOver() {
        ByteBuffer bytes =
                ByteBuffer.allocate(1 + emitters.size() * (Integer.BYTES + Double.BYTES))
                        .put(HAND_OVER_VERSION);
        emitters.forEach(
                (entity, emitter) ->
                        emitter.seconds()
                                .ifPresent(seconds -> bytes.putInt(entity).putDouble(seconds)));
        return ByteString.copyFrom(bytes.flip());
    }

    /** Read as a material's, which has the same modes and defaults. */
    private @Nullable Texture texture(PBParticleSystem value) {
        var unlit =
                PBMaterial.UnlitMaterial.newBuilder()
                        .setTexture(TextureUnion.newBuilder().setTexture(value.getTexture()));
        return services.find(MaterialReader.class)
                .map(
                        reader ->
                                reader.read(
                                        PBMaterial.newBuilder().setUnlit(unlit).build(),
                                        world.assets()))
                .map(Material::baseTexture)
                .orElse(null);
    }
}
