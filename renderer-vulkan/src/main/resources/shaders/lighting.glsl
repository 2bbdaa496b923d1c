#include "daylight.glsl"
#include "environment.glsl"
#include "lamps.glsl"
#include "occlusion.glsl"

TEXTURE(6) sampler2D environment;
TEXTURE(10) sampler2D occlusions;

// The share of the sky that nothing near by hides from an opaque surface at this pixel.
float openness(vec3 position) {
    if (!OCCLUSION) {
        return 1.0;
    }
    vec2 size = textureSize(occlusions, 0);
    vec2 texel = gl_FragCoord.xy / camera.size * size - 0.5;
    vec2 corner = (floor(texel) + 1.0) / size;
    vec2 high = fract(texel);
    vec2 low = 1.0 - high;
    vec4 weights = (vec4(low.x * high.y, high.x * high.y, high.x * low.y, low.x * low.y) + 0.01)
        * likeness(textureGather(occlusions, corner, 1), dot(position, camera.forward));
    return (dot(weights, textureGather(occlusions, corner, 0)) + 1e-4) / (dot(weights, vec4(1.0)) + 1e-4);
}

// What a surface sees in the mirror that it is.
vec3 surroundings(Surface surface) {
    // A rough surface reflects from nearer its normal.
    vec3 direction = unit(mix(reflect(-surface.toEye, surface.normal), surface.normal, 0.9 * fourth(surface.roughness)));
    if (RICH_SKY) {
        float level = min(surface.roughness, 0.999) * (ENVIRONMENT_LEVELS - 1.0);
        vec2 uv = environmentUv(direction, floor(level));
        vec3 rougher = textureLod(environment, uv + vec2(1.0 / ENVIRONMENT_LEVELS, 0.0), 0.0).rgb;
        return mix(textureLod(environment, uv, 0.0).rgb, rougher, fract(level));
    }
    float edge = 0.03 + surface.roughness;
    vec3 sharp = daylight.fill + mix(daylight.land, air(direction), smoothstep(-edge, edge, direction.y));
    return mix(sharp, ambient(direction), saturate(1.4 * surface.roughness));
}

// All the light that a surface sends to the eye. Without `shiny` it mirrors no sky.
vec3 shaded(Surface surface, float open, float bakedOcclusion, bool shiny) {
    vec3 sun = daylight.sun * reflected(surface, daylight.toSun);
    if (SUN_SHADOWS) {
        sun *= sunlit(surface.position, surface.smoothNormal);
    }
    vec3 sky = surface.diffuse * ambient(surface.normal);
    if (shiny) {
        sky += mirrored(surface) * surroundings(surface);
    }
    // A corner is darker in the sun too, for the bounces that are not traced.
    vec3 light = sun * mix(open, 1.0, 0.7) + sky * min(open, bakedOcclusion);
    if (LAMPS) {
        light += lampsLight(surface);
    }
    return light;
}
