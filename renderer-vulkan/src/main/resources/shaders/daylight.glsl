#include "bindings.glsl"
#include "maths.glsl"

// Written by Daylight.java. All colours are linear.
UNIFORMS(1) Daylight {
    // The light that casts shadows, which at night is the moon. Its colour includes the factor of pi.
    vec3 toSun;
    vec3 sun;
    vec3 zenith;
    vec3 horizon;
    // Of the air around the sun.
    vec3 glow;
    vec3 cloud;
    // What the ground throws back.
    vec3 land;
    // Keeps a night legible.
    vec3 fill;
    vec3 sunAt;
    // From 0 by day to 1.
    float night;
    vec3 moonAt;
    // The share of the day that has passed.
    float phase;
    // Of the haze, as in Sky.Air.
    float clearMetres;
    float halvingMetres;
} daylight;

// The share of the sky that clouds cover.
const float CLOUD_COVER = 0.3;

// The clear sky in a direction.
vec3 air(vec3 direction) {
    float low = fourth(1.0 - saturate(direction.y));
    float toward = fourth(0.5 + 0.5 * dot(direction, daylight.sunAt));
    return mix(daylight.zenith, daylight.horizon, low) + daylight.glow * toward * (0.2 + 0.8 * low);
}

// The light that the sky and the ground cast on a matte surface: air() and the clouds, integrated
// over the half of all directions that it faces.
vec3 ambient(vec3 normal) {
    float low = mix(0.25, 0.07, saturate(normal.y));
    float toward = 0.4 * squared(0.5 + 0.5 * dot(normal, daylight.sunAt)) + 0.05;
    vec3 clear = mix(daylight.zenith, daylight.horizon, low) + daylight.glow * toward * (0.2 + 0.8 * low);
    return daylight.fill + mix(daylight.land, mix(clear, daylight.cloud, CLOUD_COVER), 0.5 + 0.5 * normal.y);
}
