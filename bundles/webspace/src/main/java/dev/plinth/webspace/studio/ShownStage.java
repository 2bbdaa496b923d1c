package dev.plinth.webspace.studio;

import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Space;
import dev.plinth.webspace.document.Placement;
import dev.plinth.webspace.edit.Stage;
import dev.plinth.webspace.show.OpenWorld;
import dev.plinth.webspace.voxel.VoxelGrid;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The open world, as the editor sees it. */
record ShownStage(OpenWorld world) implements Stage {
    @Override
    public Optional<Bounds> bounds(String id) {
        return world.bounds(id).map(box -> new Bounds(box.centre(), box.size()));
    }

    @Override
    public Optional<Placement> placement(String id) {
        return world.placement(id);
    }

    @Override
    public Optional<VoxelGrid> voxels(String src) {
        return world.voxels(src);
    }

    @Override
    public float groundAt(float x, float z) {
        return world.groundAt(x, z);
    }

    @Override
    public Placement player() {
        Space space = world.scene().space();
        Pose eyes = LocalPlayer.of(space).hasCamera() ? space.camera() : space.player();
        // The right-hand axis gives the heading even when the camera looks straight down.
        Vector3f right = eyes.rotation().transform(new Vector3f(1, 0, 0));
        return Placement.ORIGIN
                .at(new Vector3f().set(space.player().position()))
                .turned(new Quaternionf().rotateY((float) Math.atan2(-right.z, right.x)));
    }
}
