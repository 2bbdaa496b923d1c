package dev.plinth.api.quad;

import dev.plinth.api.render.Color;
import java.nio.FloatBuffer;
import org.joml.Matrix4x3fc;
import org.joml.Vector3dc;

/**
 * Thin lines in the world, which show through everything and lie under every sheet. Frame thread
 * only.
 *
 * @param origin the point in world space that the matrix is relative to
 * @param matrix places the lines; read when the frame is drawn
 * @param ends six floats for each line: x, y and z of each end. Read without moving its position
 */
public record Wireframe(Vector3dc origin, Matrix4x3fc matrix, FloatBuffer ends, Color color) {}
