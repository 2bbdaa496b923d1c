package dev.plinth.api.scene;

import java.util.Optional;
import org.joml.Vector3dc;

/**
 * Where a player starts in a scene, relative to its origin. Immutable.
 *
 * @param cameraTarget what the player faces at first
 */
public record SpawnPoint(Vector3dc position, Optional<Vector3dc> cameraTarget) {}
