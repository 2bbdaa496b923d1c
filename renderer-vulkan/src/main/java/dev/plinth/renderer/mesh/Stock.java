package dev.plinth.renderer.mesh;

import dev.plinth.renderer.gpu.Bindings;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.SyncedFloats;
import dev.plinth.renderer.gpu.Use;

/** What all scenes' drawables keep on the device. */
record Stock(Meshes meshes, Looks looks, SyncedFloats instances, SyncedFloats poses) {
    static Stock create(Lifetime lifetime, Device device, Bindings bindings) {
        var poses = new SyncedFloats(lifetime, device, Pose.UNIT);
        poses.edit(poses.allocate(1), 1);
        return new Stock(
                new Meshes(lifetime, device),
                new Looks(bindings.table()),
                new SyncedFloats(lifetime, device, Instances.FLOATS),
                poses);
    }

    /** Sends what has changed, once earlier frames have read what was there. */
    void upload(GpuFrame frame) {
        frame.transfers().bufferBarrier(Use.GEOMETRY, Use.COPY_TARGET);
        meshes.upload(frame);
        instances.upload(frame);
        poses.upload(frame);
        frame.transfers().bufferBarrier(Use.COPY_TARGET, Use.GEOMETRY);
    }
}
