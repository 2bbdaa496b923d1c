#version 450
#include "corners.glsl"
#include "placed.glsl"

// Written by Clouds.java.
layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 right;
layout(location = 2) in vec3 up;
layout(location = 3) in vec4 colorIn;
layout(location = 4) in vec4 part;

layout(location = 0) out vec2 uv;
layout(location = 1) flat out vec4 color;

void main() {
    vec2 across = corner();
    uv = part.xy + across * part.zw;
    color = colorIn;
    place(centre + (across.x - 0.5) * right + (0.5 - across.y) * up);
}
