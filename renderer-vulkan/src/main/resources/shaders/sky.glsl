#include "daylight.glsl"
#include "noise.glsl"

float billows(vec2 point) {
    return 0.52 * noise(point, 64) + 0.26 * noise(2.0 * point + 17.3, 128)
        + 0.14 * noise(4.0 * point + 5.7, 256) + 0.08 * noise(9.0 * point + 3.1, 64);
}

// Their colour, and how much they hide. They drift by one period in a day, so midnight is no jump.
vec4 clouds(vec3 direction) {
    vec2 point = 2.1 * direction.xz / (max(direction.y, 0.0) + 0.22) + vec2(64.0 * daylight.phase, 7.0);
    float thickness = billows(point);
    float sunward = billows(point + 0.2 * daylight.toSun.xz + 0.12 * direction.xz);
    float lit = saturate(0.62 + 3.2 * (thickness - sunward));
    float toward = fourth(0.5 + 0.5 * dot(direction, daylight.sunAt));
    vec3 shaded = mix(daylight.zenith, daylight.cloud, 0.68);
    vec3 color = mix(shaded, 1.25 * daylight.cloud + 0.7 * toward * daylight.glow, lit);
    return vec4(color, smoothstep(0.53, 0.68, thickness) * smoothstep(0.0, 0.16, direction.y));
}

float stars(vec3 direction, float pixelAngle) {
    const float CELLS = 55.0;
    // A stereographic map, which keeps them round.
    vec2 point = CELLS * direction.xz / (1.0 + abs(direction.y));
    ivec2 cell = ivec2(floor(point));
    vec2 centre = 0.25 + 0.5 * vec2(hashed(cell), hashed(cell + 977));
    float radius = max(0.045, 0.8 * CELLS * pixelAngle);
    float brightness = fourth(fourth(hashed(cell - 411))) * squared(0.045 / radius);
    return 2.5 * brightness * (1.0 - smoothstep(0.0, radius, distance(fract(point), centre))) * saturate(4.0 * direction.y);
}

float disc(vec3 direction, vec3 centre, float radius, float pixelAngle) {
    return saturate((radius - distance(direction, centre)) / pixelAngle + 0.5);
}

// The sun and the moon.
vec3 orbs(vec3 direction, float pixelAngle) {
    float halo = 0.0012 / (1.0 - dot(direction, daylight.sunAt) + 0.0012);
    vec3 sun = (daylight.glow + 0.4) * (9.0 * disc(direction, daylight.sunAt, 0.022, pixelAngle) + halo);
    float moonHalo = 0.0003 / (1.0 - dot(direction, daylight.moonAt) + 0.002);
    vec3 moon = vec3(0.8, 0.88, 1.0) * (1.3 * disc(direction, daylight.moonAt, 0.028, pixelAngle) + moonHalo);
    return sun * smoothstep(-0.1, 0.0, daylight.sunAt.y) + moon * daylight.night;
}

// Two ranges of hills, far off in the haze.
vec3 behindHills(vec3 color, vec3 direction, float pixelAngle) {
    vec2 around = unit(vec3(direction.xz, 0.0)).xy;
    vec3 haze = air(direction);
    vec3 slope = 0.5 * (daylight.zenith + 0.7 * daylight.land);
    for (int range = 0; range < 2; range++) {
        vec2 point = around * (3.0 + 2.0 * range) + 20.0 * range;
        float shape = 0.7 * noise(point, 64) + 0.22 * noise(3.0 * point, 64) + 0.08 * noise(9.0 * point, 64);
        float height = (0.11 - 0.055 * range) * squared(shape);
        float depth = (0.22 + 0.2 * range) * smoothstep(-0.002, 0.02, direction.y);
        color = mix(color, mix(haze, slope, depth), saturate((height - direction.y) / pixelAngle + 0.5));
    }
    return color;
}
