package dev.plinth.component.transform;

import dev.plinth.api.crdt.Codec;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.world.Transforms;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The SDK's Transform, which is raw numbers rather than protobuf. Mutable, so that it can be
 * reused.
 */
final class Transform {
    private static final int ID = 1;
    private static final int BYTES = 44;

    final Vector3f position = new Vector3f();
    final Quaternionf rotation = new Quaternionf();
    final Vector3f scale = new Vector3f(1);
    int parent = Entities.ROOT;

    /**
     * Its codec decodes into one value again and again, so that moving things allocates nothing.
     */
    static ComponentType<Transform> newType() {
        var decoded = new Transform();
        return new ComponentType<>(
                ID,
                "Transform",
                new Codec<>() {
                    @Override
                    public Transform decode(ByteBuffer data) {
                        decoded.position.set(data.getFloat(), data.getFloat(), data.getFloat());
                        decoded.rotation.set(
                                data.getFloat(), data.getFloat(), data.getFloat(), data.getFloat());
                        decoded.scale.set(data.getFloat(), data.getFloat(), data.getFloat());
                        decoded.parent = data.getInt();
                        return decoded;
                    }

                    @Override
                    public byte[] encode(Transform value) {
                        return value.toBytes();
                    }
                });
    }

    private byte[] toBytes() {
        byte[] bytes = new byte[BYTES];
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        data.putFloat(position.x).putFloat(position.y).putFloat(position.z);
        data.putFloat(rotation.x).putFloat(rotation.y).putFloat(rotation.z).putFloat(rotation.w);
        data.putFloat(scale.x).putFloat(scale.y).putFloat(scale.z);
        data.putInt(parent);
        return bytes;
    }

    void place(Transforms transforms, int entity) {
        transforms.place(entity, position, rotation, scale, parent);
    }
}
