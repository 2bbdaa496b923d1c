#version 450
#include "environment.glsl"
#include "sky.glsl"

// Whether this is the mirror's square, the only one in which single clouds can be told apart.
layout(constant_id = 0) const int MIRROR = 0;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

vec3 seen(vec3 direction, vec4 cloud, float horizonWidth) {
    vec3 land = daylight.land * mix(1.5, 0.75, saturate(-2.0 * direction.y));
    vec3 sky = mix(air(direction), cloud.rgb, cloud.a);
    return daylight.fill + mix(land, sky, smoothstep(-horizonWidth, horizonWidth, direction.y));
}

// GGX's lobe, for a viewer straight ahead, sampled along a spiral.
vec3 blurred(vec3 normal, float roughness) {
    const int SAMPLES = 32;
    vec3 across = unit(cross(normal, abs(normal.y) < 0.999 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    mat3 axes = mat3(across, cross(normal, across), normal);
    vec4 veil = vec4(daylight.cloud, CLOUD_COVER);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        float share = (i + 0.5) / SAMPLES;
        float cosineSquared = (1.0 - share) / (1.0 + (fourth(roughness) - 1.0) * share);
        vec2 turn = vec2(cos(GOLDEN_ANGLE * i), sin(GOLDEN_ANGLE * i));
        vec3 halfway = axes * vec3(turn * sqrt(saturate(1.0 - cosineSquared)), sqrt(cosineSquared));
        vec3 direction = reflect(-normal, halfway);
        sum += vec4(seen(direction, veil, 0.03 + 0.4 * squared(roughness)), 1.0) * saturate(dot(normal, direction));
    }
    return sum.rgb / sum.a;
}

void main() {
    vec3 direction = environmentDirection(gl_FragCoord.xy);
    if (MIRROR != 0) {
        pixel = vec4(seen(direction, clouds(direction), 0.03), 1.0);
    } else {
        pixel = vec4(blurred(direction, floor(gl_FragCoord.x / ENVIRONMENT_TEXELS) / (ENVIRONMENT_LEVELS - 1.0)), 1.0);
    }
}
