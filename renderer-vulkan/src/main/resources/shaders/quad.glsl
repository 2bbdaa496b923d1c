#include "bindings.glsl"
#include "maths.glsl"

TEXTURE(0) sampler2D picture;

// Written by Fields.java: a byte for each texel.
STORAGE(0) Fields {
    uint texels[];
};

// From 0 to 1 over the quad.
layout(location = 0) in vec2 across;
layout(location = 1) flat in vec2 size;
layout(location = 2) flat in vec4 color;
// A shape's corner radius and border; a picture's part; or a field's offset, size and spread.
layout(location = 3) flat in vec4 detail;
// The kind; and a picture's skew, or a field's growth, blur and whether it is hollow.
layout(location = 4) flat in vec4 manner;

const float SHAPE = 0.0;
const float PICTURE = 1.0;

float texel(ivec2 at) {
    ivec2 within = clamp(at, ivec2(0), ivec2(detail.yz) - 1);
    int index = int(detail.x) + within.y * int(detail.y) + within.x;
    return float(bitfieldExtract(texels[index >> 2], 8 * (index & 3), 8));
}

// How many texels inside the field's edge a point lies.
float depth(vec2 point) {
    vec2 between = point * detail.yz - 0.5;
    ivec2 at = ivec2(floor(between));
    vec2 share = between - vec2(at);
    float upper = mix(texel(at), texel(at + ivec2(1, 0)), share.x);
    float lower = mix(texel(at + ivec2(0, 1)), texel(at + ivec2(1, 1)), share.x);
    return (mix(upper, lower, share.y) / 127.5 - 1.0) * detail.w;
}

float fieldAt(vec2 point, float footprint) {
    float growth = manner.y;
    // A wider edge would reach the field's rim, and show it as a box.
    float edge = clamp(max(manner.z, footprint), 1e-3, max(2.0 * (detail.w - growth), 1e-3));
    float inside = depth(point);
    return saturate((inside + growth) / edge + 0.5) - manner.w * saturate(inside / edge + 0.5);
}

float fieldCoverage(vec2 right, vec2 down) {
    const float STROKE_TEXELS = 4.0;
    float footprint = length(vec4(right * detail.yz, down * detail.yz)) * sqrt(0.5);
    if (footprint < STROKE_TEXELS) {
        return fieldAt(across, footprint);
    }
    // A stroke could fall between two pixels' centres, and small text would shimmer.
    vec2 one = 0.125 * right + 0.375 * down;
    vec2 other = 0.375 * right - 0.125 * down;
    footprint *= 0.5;
    return 0.25 * (fieldAt(across + one, footprint) + fieldAt(across - one, footprint)
        + fieldAt(across + other, footprint) + fieldAt(across - other, footprint));
}

// How far inside a rounded rectangle a point lies.
float roundedDepth(vec2 fromMiddle, vec2 extent, float radius) {
    vec2 past = abs(fromMiddle) - 0.5 * extent + radius;
    return radius - length(max(past, 0.0)) - min(max(past.x, past.y), 0.0);
}

float shapeCoverage(vec2 right, vec2 down) {
    float radius = min(detail.x, 0.5 * min(size.x, size.y));
    float border = detail.y;
    if (radius <= 0.0 && border <= 0.0) {
        return 1.0;
    }
    float footprint = length(vec4(right * size, down * size)) * sqrt(0.5);
    float inside = roundedDepth((across - 0.5) * size, size, radius);
    float hole = border > 0.0 ? saturate((inside - border) / footprint + 0.5) : 0.0;
    return saturate(inside / footprint + 0.5) - hole;
}

// With straight alpha.
vec4 quadColor() {
    vec2 right = dFdx(across);
    vec2 down = dFdy(across);
    if (manner.x == PICTURE) {
        mat2 toImage = mat2(detail.z, manner.z, manner.y, detail.w);
        return color * textureGrad(picture, detail.xy + toImage * across, toImage * right, toImage * down);
    }
    return vec4(color.rgb, color.a * (manner.x == SHAPE ? shapeCoverage(right, down) : fieldCoverage(right, down)));
}
