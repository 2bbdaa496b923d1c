package dev.plinth.component.media;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.asset.Video;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.world.SceneWorld;
import java.util.HashMap;
import java.util.Map;

/** The picture of one VideoPlayer, which is black until it has another. */
final class Screen implements AutoCloseable {
    private static final Image BLACK = new Image(new Size(1, 1), ByteString.fromHex("000000ff"));

    private final Video video;
    private final int entity;
    private final Map<Integer, Image> stills;
    private Image picture = BLACK;

    Screen(SceneWorld world, int entity) {
        this.entity = entity;
        video = world.assets().video(entity);
        stills = stillsOf(world);
    }

    /** The pictures that the bundle's last version showed, so that a swap does not flash. */
    static Map<Integer, Image> stillsOf(SceneWorld world) {
        return world.scene()
                .kept(new StateKey<>("dev.plinth.component.media.stills", HashMap::new));
    }

    void show(Image next) {
        picture = next;
    }

    void blank() {
        picture = BLACK;
    }

    void update() {
        video.show(picture);
    }

    void leaveStill() {
        stills.put(entity, picture);
    }

    void restore() {
        picture = stills.getOrDefault(entity, BLACK);
        update();
    }

    @Override
    public void close() {
        video.clear();
    }
}
