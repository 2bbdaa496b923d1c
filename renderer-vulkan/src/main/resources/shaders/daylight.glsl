// The light of a clear afternoon. All colours are linear.
const vec3 TO_SUN = normalize(vec3(-0.26, 0.84, -0.46));
const vec3 SUN = vec3(1.0, 0.92, 0.78) * 0.95;
const vec3 ZENITH = vec3(0.10, 0.30, 0.78);
const vec3 HORIZON = vec3(0.72, 0.81, 0.90);
const vec3 GROUND = vec3(0.15, 0.26, 0.11);

// What is seen far off in a direction, through a blur from 0 to 1.
vec3 surroundings(vec3 direction, float blur) {
    float low = 1.0 - clamp(direction.y, 0.0, 1.0);
    vec3 sky = mix(ZENITH, HORIZON, mix(low * low * low * low, 0.6, blur));
    float edge = 0.02 + blur;
    // Warmer than the bare ground, which would turn gold to olive: most things stand on a floor.
    vec3 land = mix(vec3(0.52, 0.45, 0.36), vec3(0.22, 0.21, 0.15), clamp(-1.5 * direction.y, 0.0, 1.0));
    return mix(land, sky, smoothstep(-edge, edge, direction.y));
}

// The light that the sky and the ground cast on a matte surface.
vec3 ambient(vec3 normal) {
    // Tells apart the two walls of a box that are both in shade.
    float side = 1.0 + 0.15 * normal.z - 0.1 * normal.x;
    return side * mix(vec3(0.20, 0.20, 0.17), vec3(0.36, 0.43, 0.56), 0.5 + 0.5 * normal.y);
}

vec3 hazed(vec3 color, float distance) {
    return mix(HORIZON, color, exp2(-distance / 700.0));
}

// Leaves all but the brightest colours alone, and bends those towards white instead of clipping.
vec3 toneMapped(vec3 color) {
    const float KNEE = 0.75;
    float peak = max(max(color.r, color.g), max(color.b, KNEE));
    float excess = peak - KNEE;
    float mapped = KNEE + (1.0 - KNEE) * excess / (excess + 1.0 - KNEE);
    float lost = peak - mapped;
    return mix(color * (mapped / peak), vec3(mapped), lost / (lost + 8.0));
}
