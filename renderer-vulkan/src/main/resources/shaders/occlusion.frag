#version 450
#include "camera.glsl"
#include "maths.glsl"

TEXTURE(0) sampler2D depths;

layout(location = 0) in vec2 uv;
// The share of the sky that is open, and how far ahead the surface is.
layout(location = 0) out vec2 result;

const float REACH_METRES = 0.9;
const int SAMPLES = 10;
const float FARTHEST = 10000.0;

vec3 positionAt(ivec2 texel) {
    ivec2 size = textureSize(depths, 0);
    vec2 clip = 2.0 * (vec2(texel) + 0.5) / size - 1.0;
    float depth = texelFetch(depths, clamp(texel, ivec2(0), size - 1), 0).r;
    return (camera.forward + clip.x * camera.right + clip.y * camera.down) * camera.near / max(depth, camera.near / FARTHEST);
}

// Along the surface, taken from the neighbour that is not across an edge.
vec3 slope(ivec2 texel, vec3 here, ivec2 towards) {
    vec3 ahead = positionAt(texel + towards) - here;
    vec3 behind = here - positionAt(texel - towards);
    return dot(ahead, ahead) < dot(behind, behind) ? ahead : behind;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec2 size = textureSize(depths, 0);
    vec3 here = positionAt(texel);
    vec3 normal = unit(cross(unit(slope(texel, here, ivec2(1, 0))), unit(slope(texel, here, ivec2(0, 1)))));
    normal = faceforward(normal, here, normal);
    float ahead = dot(here, camera.forward);
    float reach = size.y * min(0.5 * REACH_METRES / (ahead * length(camera.down)), 0.15);
    // Each of 4 x 4 texels turns the spiral differently, and the blur then averages just those.
    float turn = float((((texel.x & 3) + 4 * (texel.y & 3)) * 7) & 15) / 16.0;
    float hidden = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        float angle = GOLDEN_ANGLE * i + 2.0 * PI * turn;
        ivec2 there = texel + ivec2(round(vec2(cos(angle), sin(angle)) * (1.0 + reach * (i + fract(5.0 * turn)) / SAMPLES)));
        vec3 offset = positionAt(there) - here;
        float nearness = saturate(1.0 - dot(offset, offset) / squared(1.5 * REACH_METRES));
        bool inPicture = there == clamp(there, ivec2(0), size - 1);
        hidden += inPicture ? nearness * saturate(dot(unit(offset), normal) - 0.12) : 0.0;
    }
    result = vec2(max(1.0 - 2.4 * hidden / SAMPLES, 0.3), ahead);
}
