#include "effects.glsl"
#include "maths.glsl"

// Leaves all but the brightest colours alone, and bends those towards white instead of clipping.
vec3 toneMapped(vec3 color) {
    const float KNEE = 0.75;
    float peak = max(largest(color), KNEE);
    float excess = peak - KNEE;
    float mapped = KNEE + (1.0 - KNEE) * excess / (excess + 1.0 - KNEE);
    float lost = peak - mapped;
    return mix(color * (mapped / peak), vec3(mapped), lost / (lost + 12.0));
}

// What to write of some light. Without an HDR picture, no later pass maps it.
vec3 developed(vec3 light) {
    // Sums of these still fit a half float.
    light = clamp(light, 0.0, 1000.0);
    if (HDR) {
        return light;
    }
    return toneMapped(light);
}
