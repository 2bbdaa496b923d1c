package dev.plinth.webspace.edit;

import dev.plinth.webspace.document.Placement;
import dev.plinth.webspace.voxel.VoxelGrid;
import java.util.Optional;
import org.joml.Vector3fc;

/** What editing needs to know of the world as it is shown. Frame thread only. */
public interface Stage {
    /** An object's box at scale 1, in its own space. */
    record Bounds(Vector3fc centre, Vector3fc size) {}

    Optional<Bounds> bounds(String id);

    /** Where an object stands, even if the document does not say. */
    Optional<Placement> placement(String id);

    /** A loaded voxel model, with its edits. */
    Optional<VoxelGrid> voxels(String src);

    float groundAt(float x, float z);

    /** The player's feet, and the level direction in which the camera looks. */
    Placement player();
}
