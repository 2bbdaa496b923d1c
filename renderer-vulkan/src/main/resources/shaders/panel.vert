#version 450
#include "placed.glsl"
#include "quad-vertex.glsl"

void main() {
    place(vec3(quadCorner() * vec2(1.0, -1.0), 0.0));
    // A shade nearer, so that text on a wall does not flicker with it.
    gl_Position.z *= 1.0001;
}
