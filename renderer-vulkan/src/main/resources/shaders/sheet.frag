#version 450
#include "quad.glsl"
#include "sheet.glsl"

layout(location = 5) flat in ivec3 masks;

layout(location = 0) out vec4 pixel;

float maskCoverage(vec4 area, vec4 radii) {
    vec2 fromMiddle = gl_FragCoord.xy - area.xy - 0.5 * area.zw;
    vec2 pair = fromMiddle.y < 0.0 ? radii.xy : radii.wz;
    float radius = fromMiddle.x < 0.0 ? pair.x : pair.y;
    return saturate(roundedDepth(fromMiddle, area.zw, radius) + 0.5);
}

void main() {
    pixel = quadColor();
    for (int i = 0; i < masks.y; i++) {
        float coverage = maskCoverage(sheets[masks.x + 2 * i], sheets[masks.x + 2 * i + 1]);
        pixel.a *= (masks.z >> i & 1) == 0 ? coverage : 1.0 - coverage;
    }
}
