#version 450
#include "quad.glsl"

layout(location = 0) out vec4 pixel;

void main() {
    pixel = quadColor();
}
