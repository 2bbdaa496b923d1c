#version 450
#include "camera.glsl"
#include "quad-vertex.glsl"

layout(push_constant) uniform Constants {
    vec2 origin;
};

void main() {
    gl_Position = vec4(2.0 * (origin + quadCorner()) / camera.size - 1.0, 0.0, 1.0);
}
