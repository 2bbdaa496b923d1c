#version 450
#include "bindings.glsl"
#include "maths.glsl"

// Darkroom.java's steps.
layout(constant_id = 0) const int STEP = 0;
const int PICK = 0;
const int SHRINK = 1;

TEXTURE(0) sampler2D source;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

vec3 tap(float x, float y) {
    vec4 light = textureLod(source, uv + vec2(x, y) / textureSize(source, 0), 0.0);
    if (STEP == PICK) {
        // Sunlit white stays below the threshold. The ceiling keeps one glint from flaring.
        const float THRESHOLD = 1.4;
        const float CEILING = 12.0;
        float peak = max(largest(light.rgb), THRESHOLD);
        float excess = peak - THRESHOLD;
        return light.rgb * (CEILING * excess / (excess + CEILING) / peak) * saturate(1.0 - light.a);
    }
    return light.rgb;
}

vec3 corners(float reach) {
    return 0.25 * (tap(-reach, -reach) + tap(reach, -reach) + tap(-reach, reach) + tap(reach, reach));
}

void main() {
    if (STEP == PICK || STEP == SHRINK) {
        pixel = vec4(corners(0.8), 1.0);
    } else {
        // Each wider halo counts for a little less.
        pixel = vec4(corners(0.6), 0.8);
    }
}
