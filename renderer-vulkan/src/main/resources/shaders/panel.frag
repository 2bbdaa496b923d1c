#version 450
#include "fog.glsl"
#include "quad.glsl"

layout(location = 5) in vec3 position;
layout(location = 0) out vec4 pixel;

void main() {
    vec4 own = quadColor();
    pixel = vec4(fogged(own.rgb, position), own.a);
}
