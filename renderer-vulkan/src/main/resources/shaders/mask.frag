#version 450
#include "bindings.glsl"

TEXTURE(0) sampler2D mask;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

void main() {
    vec4 texel = texture(mask, uv);
    pixel = vec4(texel.rgb * texel.a, 1.0);
}
