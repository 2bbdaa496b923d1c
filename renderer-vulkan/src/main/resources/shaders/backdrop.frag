#version 450
#include "camera.glsl"
#include "daylight.glsl"

const float PARCEL = 16.0;

layout(location = 0) in vec3 ray;
layout(location = 1) in float nearness;

layout(location = 0) out vec4 pixel;

// How much of a pixel of a given size the lines of a grid cover.
float grid(vec2 point, vec2 pixelSize, float spacing, float width) {
    vec2 toLine = abs(fract(point / spacing + 0.5) - 0.5) * spacing;
    vec2 drawn = max(pixelSize, width);
    vec2 cover = clamp((0.5 * drawn - toLine) / pixelSize + 0.5, 0.0, 1.0) * width / drawn;
    return max(cover.x, cover.y);
}

vec3 ground() {
    vec3 hit = ray / max(nearness, 1e-6);
    vec2 point = camera.position.xz + hit.xz;
    vec2 pixelSize = fwidth(hit.xz) + 1e-6;
    float lines = 0.2 * grid(point, pixelSize, 1.0, 0.02) + 0.7 * grid(point, pixelSize, PARCEL, 0.06);
    return hazed(GROUND * (1.0 + lines), 3.0 * length(hit));
}

vec3 sky() {
    vec3 direction = normalize(ray);
    float offSun = 1.0 - dot(direction, TO_SUN);
    vec3 glow = SUN * 0.0006 / (offSun + 0.0003);
    return surroundings(vec3(direction.x, max(direction.y, 0.02), direction.z), 0.0) + glow;
}

void main() {
    vec3 below = ground();
    pixel = vec4(nearness > 0.0 ? below : sky(), 1.0);
}
