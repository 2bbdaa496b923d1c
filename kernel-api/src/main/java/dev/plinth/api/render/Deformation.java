package dev.plinth.api.render;

import java.nio.FloatBuffer;

/**
 * How a drawable's mesh is bent in this frame. Read the buffers without moving their positions.
 * Frame thread only.
 *
 * @param joints a matrix of 12 floats, column by column, for each joint; empty if it has no skin
 * @param weights at least one for each of the mesh's morph targets
 */
public record Deformation(FloatBuffer joints, FloatBuffer weights) {}
