#version 450
#include "bindings.glsl"
#include "occlusion.glsl"

TEXTURE(0) sampler2D noisy;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec2 result;

void main() {
    float ahead = texelFetch(noisy, ivec2(gl_FragCoord.xy), 0).g;
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 corner = uv + (2.0 * vec2(i & 1, i >> 1) - 1.5) / textureSize(noisy, 0);
        vec4 weights = likeness(textureGather(noisy, corner, 1), ahead);
        sum += vec2(dot(weights, textureGather(noisy, corner, 0)), dot(weights, vec4(1.0)));
    }
    result = vec2(sum.x / sum.y, ahead);
}
