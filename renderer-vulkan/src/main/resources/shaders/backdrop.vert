#version 450
#include "camera.glsl"

// Just below zero, so that a floor which a scene lays at zero covers it.
const float GROUND_LEVEL = -0.02;

layout(location = 0) out vec3 ray;
// Positive where the ray meets the ground: the inverse of how many rays away it does.
layout(location = 1) out float nearness;

void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    ray = camera.forward + corner.x * camera.right + corner.y * camera.down;
    float height = camera.position.y - GROUND_LEVEL;
    nearness = height > 1e-3 ? -ray.y / height : 0.0;
    // A plane's depth is linear across the picture. Above the horizon it is clamped to infinitely far.
    gl_Position = vec4(corner, camera.near * nearness, 1.0);
}
