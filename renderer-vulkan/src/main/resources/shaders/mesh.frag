#version 450
#include "fog.glsl"
#include "lighting.glsl"
#include "material.glsl"
#include "tone.glsl"

layout(location = 0) out vec4 pixel;

// Meshes carry no tangents, so the directions of U and V come from the neighbouring pixels.
vec3 bumped(vec3 front) {
    vec2 uvX = dFdx(uvs.zw);
    vec2 uvY = dFdy(uvs.zw);
    vec3 positionX = dFdx(position);
    vec3 positionY = dFdy(position);
    float turn = sign(uvX.x * uvY.y - uvX.y * uvY.x);
    vec3 right = (positionX * uvY.y - positionY * uvX.y) * turn;
    vec3 up = (positionX * uvY.x - positionY * uvX.x) * turn;
    right = unit(right - front * dot(front, right));
    vec3 across = cross(front, right);
    vec3 bump = MAP(3, uvs.zw, vec4(0.5, 0.5, 1.0, 1.0)).xyz * 2.0 - 1.0;
    return unit(mat3(right, across * sign(dot(across, up)), front) * vec3(bump.xy * finish.z, bump.z));
}

// A highlight narrower than a pixel would sparkle, so a tight curve counts as roughness.
float widened(float roughness, vec3 facing) {
    vec3 alongX = dFdx(facing);
    vec3 alongY = dFdy(facing);
    float spread = min(0.08 * (dot(alongX, alongX) + dot(alongY, alongY)), 0.1);
    return sqrt(sqrt(saturate(fourth(roughness) + spread)));
}

vec3 lit(vec3 color) {
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 front = unit(normal);
    if (FLAT) {
        front = unit(cross(unit(dFdx(position)), unit(dFdy(position))));
        front = side * faceforward(front, position, front);
    }
    vec3 detailed = front;
    if (HAS_NORMAL) {
        detailed = bumped(front);
    }
    vec2 metalRough = vec2(specularMetallic.a, emissiveRoughness.a);
    if (HAS_METALLIC_ROUGHNESS) {
        metalRough *= MAP(4, uvs.zw, WHITE).bg;
    }
    vec3 emissive = emissiveRoughness.rgb;
    if (HAS_EMISSIVE) {
        emissive *= MAP(2, uvs.zw, WHITE).rgb;
    }
    float occlusion = 1.0;
    if (HAS_OCCLUSION) {
        occlusion = mix(1.0, MAP(5, uvs.zw, WHITE).r, finish.y);
    }
    float open = 1.0;
    if (!BLENDED) {
        open = openness(position);
    }
    Surface surface = metallicRoughness(
        position, side * detailed, side * front, color, specularMetallic.rgb, metalRough.x, widened(metalRough.y, detailed));
    return shaded(surface, open, occlusion, true) + emissive;
}

void main() {
    vec4 color = materialColor();
    if (LIT) {
        color.rgb = developed(fogged(lit(color.rgb), position));
    } else {
        color.rgb = fogged(min(color.rgb, 1.0), position);
    }
    // Last, because derivatives are undefined beside a discarded pixel.
    if (CUT_OUT) {
        if (color.a < finish.x) {
            discard;
        }
    }
    // An opaque pixel's alpha says whether it is shown exactly.
    pixel = vec4(color.rgb, BLENDED ? saturate(color.a) : LIT ? 0.0 : 1.0);
}
