package dev.plinth.api.world;

import dev.plinth.api.crdt.Codec;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The SDK's Transform, which is raw numbers rather than protobuf. Mutable, so that it can be
 * reused.
 */
public final class Transform {
    private static final int ID = 1;
    private static final int BYTES = 44;

    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f scale = new Vector3f(1);
    private int parent = Entities.ROOT;

    /**
     * Describes the component. Its codec decodes into one value again and again, so that moving
     * things allocates nothing: a value is good until the same type decodes the next.
     */
    public static ComponentType<Transform> newType() {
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

    /** The position in the parent's space. */
    public Vector3f position() {
        return position;
    }

    /** The orientation in the parent's space. */
    public Quaternionf rotation() {
        return rotation;
    }

    /** The scale along each axis. */
    public Vector3f scale() {
        return scale;
    }

    /** The parent's id; {@link Entities#ROOT} if it has no other. */
    public int parent() {
        return parent;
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
}
