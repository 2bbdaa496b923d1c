package dev.plinth.component.tween;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.Tween.PBTween;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.space.Frame;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.api.world.Transform;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The tweens of one scene. One that is paused or over costs nothing in a frame. */
final class SceneTweens implements ComponentObserver<PBTween> {
    private static final int HAND_OVER_VERSION = 1;

    private final SceneWorld world;
    private final ComponentType<Transform> transformType = Transform.newType();
    private final Map<Integer, Playback> playbacks = new HashMap<>();
    private final Map<Integer, Playback> moving = new LinkedHashMap<>();
    private final Map<Integer, Playback> inherited;

    SceneTweens(SceneWorld world) {
        this.world = world;
        inherited = read(world.inherited());
    }

    @Override
    public void changed(int entity, PBTween tween) {
        if (Entities.number(entity) < Entities.FIRST_SCENE_NUMBER
                || tween.getModeCase() == PBTween.ModeCase.MODE_NOT_SET) {
            removed(entity);
            return;
        }
        Playback former = inherited.remove(entity);
        Playback playback = former != null ? former : playbacks.get(entity);
        // A scene that puts the same tween again means it to start again.
        if (playback == null
                || !((world.replaying() && playback.plays(tween)) || playback.toggle(tween))) {
            // Without the hand-over, a tween that is replaced on every tick would never move.
            playback =
                    new Playback(
                            tween, transformOf(entity), playback != null && playback.inMotion());
        }
        playbacks.put(entity, playback);
        if (!playback.atRest()) {
            moving.put(entity, playback);
        }
    }

    @Override
    public void removed(int entity) {
        inherited.remove(entity);
        playbacks.remove(entity);
        moving.remove(entity);
        world.delete(TweenSystem.STATE, entity);
    }

    void update(Frame frame) {
        moving.entrySet()
                .removeIf(
                        entry -> {
                            show(entry.getKey(), entry.getValue(), frame.deltaSeconds());
                            return entry.getValue().atRest();
                        });
    }

    private void show(int entity, Playback playback, double deltaSeconds) {
        float seconds = (float) playback.advance(deltaSeconds);
        PBTween tween = playback.tween();
        if (tween.hasTextureMove() || tween.hasTextureMoveContinuous()) {
            world.drawables()
                    .adjustUv(
                            entity,
                            uv -> Motions.moveTexture(tween, playback.eased(), seconds, uv));
        } else {
            Transform transform = transformOf(entity);
            Motions.move(tween, playback.eased(), seconds, transform);
            world.put(transformType, entity, transform);
        }
        world.put(TweenSystem.STATE, entity, playback.state());
    }

    private Transform transformOf(int entity) {
        return world.get(transformType, entity).orElseGet(Transform::new);
    }

    ByteString handOver() {
        // A scene that has not run since the last swap has not heard its replay.
        var all = new HashMap<>(inherited);
        all.putAll(playbacks);
        ByteString.Output bytes = ByteString.newOutput();
        try (var out = new DataOutputStream(bytes)) {
            out.write(HAND_OVER_VERSION);
            for (Map.Entry<Integer, Playback> entry : all.entrySet()) {
                out.writeInt(entry.getKey());
                entry.getValue().writeTo(out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteString();
    }

    /** What another version of the format holds is passed over, and those tweens start again. */
    private static Map<Integer, Playback> read(ByteString handedOver) {
        var playbacks = new HashMap<Integer, Playback>();
        try (var in = new DataInputStream(handedOver.newInput())) {
            if (in.read() == HAND_OVER_VERSION) {
                while (in.available() > 0) {
                    playbacks.put(in.readInt(), Playback.readFrom(in));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return playbacks;
    }
}
