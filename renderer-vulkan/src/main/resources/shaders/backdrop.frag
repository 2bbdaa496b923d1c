#version 450
#include "fog.glsl"
#include "lighting.glsl"
#include "sky.glsl"
#include "tone.glsl"

const float PARCEL = 16.0;
const vec3 LUSH = vec3(0.085, 0.185, 0.045);
const vec3 DRY = vec3(0.175, 0.245, 0.065);

layout(location = 0) in vec3 ray;
layout(location = 1) in float nearness;

layout(location = 0) out vec4 pixel;

// How much of a pixel of a given size the lines between parcels cover.
float borders(vec2 point, vec2 pixelSize) {
    const float WIDTH = 0.06;
    vec2 toLine = abs(fract(point / PARCEL + 0.5) - 0.5) * PARCEL;
    vec2 drawn = max(pixelSize, WIDTH);
    vec2 cover = clamp((0.5 * drawn - toLine) / pixelSize + 0.5, 0.0, 1.0) * WIDTH / drawn;
    return max(cover.x, cover.y);
}

// From -0.5 to 0.5, in patches of a size. It fades before they are smaller than a pixel.
float patches(vec2 point, float metres, float pixelSize) {
    // Camera.GROUND_PERIOD
    return (noise(point / metres, int(4096.0 / metres)) - 0.5) * saturate(1.5 - 2.0 * pixelSize / metres);
}

vec3 grass(vec2 point, vec2 pixelSize) {
    float size = max(pixelSize.x, pixelSize.y);
    // Turned by an angle that keeps the period, so that the patches do not line up.
    vec2 slanted = vec2(2.0 * point.x + point.y, 2.0 * point.y - point.x);
    float dryness = 0.5 + 0.5 * patches(slanted, 8.0, 2.0 * size);
    float tufts = 1.0;
    if (RICH_SKY) {
        dryness += 0.8 * patches(point, 32.0, size) + 0.35 * patches(point, 1.0, size);
        tufts += 0.25 * patches(slanted, 0.5, 2.0 * size) + 0.4 * patches(slanted, 0.0625, 1.2 * size);
    }
    return mix(LUSH, DRY, saturate(dryness)) * (tufts + 0.5 * borders(point, pixelSize));
}

vec3 ground(vec3 hit, vec2 pixelSize) {
    const vec3 UP = vec3(0.0, 1.0, 0.0);
    Surface surface = metallicRoughness(hit, UP, UP, grass(camera.position.xz + hit.xz, pixelSize), vec3(0.0), 0.0, 1.0);
    return fogged(shaded(surface, openness(hit), 1.0, false), hit);
}

vec3 sky(vec3 direction, float pixelAngle) {
    vec3 color = air(direction) + orbs(direction, pixelAngle);
    if (RICH_SKY) {
        vec4 cloud = clouds(direction);
        color = mix(color + daylight.night * stars(direction, pixelAngle), cloud.rgb, cloud.a);
        // The grain hides the steps between 8-bit shades.
        color = behindHills(color, direction, pixelAngle) * (0.992 + 0.016 * hashed(ivec2(gl_FragCoord.xy)));
    }
    return color;
}

void main() {
    vec3 hit = ray / max(nearness, 1e-6);
    vec2 pixelSize = fwidth(hit.xz) + 1e-6;
    float pixelAngle = 2.0 * length(camera.down) / camera.size.y;
    pixel = vec4(developed(nearness > 0.0 ? ground(hit, pixelSize) : sky(normalize(ray), pixelAngle)), 0.0);
}
