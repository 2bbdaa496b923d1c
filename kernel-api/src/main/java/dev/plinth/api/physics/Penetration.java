package dev.plinth.api.physics;

import org.joml.Vector3fc;

/** Moving a capsule by {@code depth} along the unit vector {@code direction} frees it of a body. */
public record Penetration(Body body, Vector3fc direction, double depth) {}
