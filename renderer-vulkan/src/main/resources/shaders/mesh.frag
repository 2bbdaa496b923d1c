#version 450
#include "daylight.glsl"
#include "pbr.glsl"
#include "variant.glsl"

layout(set = 0, binding = 1) uniform sampler2D baseTexture;
layout(set = 0, binding = 2) uniform sampler2D alphaTexture;
layout(set = 0, binding = 3) uniform sampler2D emissiveTexture;
layout(set = 0, binding = 4) uniform sampler2D normalTexture;
layout(set = 0, binding = 5) uniform sampler2D metallicRoughnessTexture;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
// For the base texture, then for the others.
layout(location = 2) in vec4 uvs;
layout(location = 3) flat in vec4 baseColor;
layout(location = 4) flat in vec4 emissiveRoughness;
layout(location = 5) flat in vec4 specularMetallic;
layout(location = 6) flat in float cutoff;
layout(location = 7) in vec4 tint;

layout(location = 0) out vec4 pixel;

// V counts from an image's bottom, and its rows from the top.
vec2 flipped(vec2 uv) {
    return vec2(uv.x, 1.0 - uv.y);
}

vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-36));
}

// Meshes carry no tangents, so the directions of U and V come from the neighbouring pixels.
vec3 bumped(vec3 smoothNormal) {
    vec2 uvX = dFdx(uvs.zw);
    vec2 uvY = dFdy(uvs.zw);
    vec3 positionX = dFdx(position);
    vec3 positionY = dFdy(position);
    float turn = sign(uvX.x * uvY.y - uvX.y * uvY.x);
    vec3 alongU = unit((positionX * uvY.y - positionY * uvX.y) * turn);
    vec3 alongV = unit((positionY * uvX.x - positionX * uvY.x) * turn);
    vec3 bump = texture(normalTexture, flipped(uvs.zw)).xyz * 2.0 - 1.0;
    return unit(mat3(alongU, alongV, smoothNormal) * bump);
}

void main() {
    vec4 color = baseColor;
    if (COLORED) {
        color *= tint;
    }
    if (HAS_BASE) {
        color *= texture(baseTexture, flipped(uvs.xy));
    }
    if (HAS_ALPHA) {
        vec4 mask = texture(alphaTexture, flipped(uvs.zw));
        color.a *= mask.r * mask.a;
    }
    if (LIT) {
        vec3 facing = unit(normal);
        if (FLAT) {
            facing = unit(cross(unit(dFdx(position)), unit(dFdy(position))));
            facing = faceforward(facing, position, facing);
        } else if (DOUBLE_SIDED) {
            facing = gl_FrontFacing ? facing : -facing;
        }
        if (HAS_NORMAL) {
            facing = bumped(facing);
        }
        vec2 metallicRoughness = vec2(specularMetallic.a, emissiveRoughness.a);
        if (HAS_METALLIC_ROUGHNESS) {
            metallicRoughness *= texture(metallicRoughnessTexture, flipped(uvs.zw)).bg;
        }
        vec3 emissive = emissiveRoughness.rgb;
        if (HAS_EMISSIVE) {
            emissive *= texture(emissiveTexture, flipped(uvs.zw)).rgb;
        }
        Surface surface = Surface(color.rgb, facing, specularMetallic.rgb, metallicRoughness.x, metallicRoughness.y);
        float distance = length(position);
        color.rgb = hazed(toneMapped(shade(surface, -position / distance) + emissive), distance);
    }
    // Last, because derivatives are undefined beside a discarded pixel.
    if (CUT_OUT) {
        if (color.a < cutoff) {
            discard;
        }
    }
    pixel = vec4(color.rgb, BLENDED ? color.a : 1.0);
}
