package dev.plinth.kernel.scene;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Video;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The picture that each entity's video shows. Frame thread only. */
final class SceneVideos {
    private final Map<Integer, Image> pictures = new HashMap<>();

    Video of(int entity) {
        return new Handle(this, entity);
    }

    /** A record, so that the handles of one entity are equal without being remembered. */
    private record Handle(SceneVideos videos, int entity) implements Video {
        @Override
        public Optional<Image> value() {
            return Optional.ofNullable(videos.pictures.get(entity));
        }

        @Override
        public void show(Image picture) {
            videos.pictures.put(entity, picture);
        }

        @Override
        public void clear() {
            videos.pictures.remove(entity);
        }
    }
}
