#include "camera.glsl"
#include "effects.glsl"
#include "pbr.glsl"
#include "shadows.glsl"

// Written by Clusters.java: for each column, row and slice of the view, a bit for each lamp that
// reaches it. A cluster has the lamps that all three of its have.
const int CUTS = 32;
UNIFORMS(3) Clusters {
    int words;
    uvec4 bits[3 * CUTS * 2];
} clusters;

// Written by Lamps.java.
struct Lamp {
    vec3 position;
    float range;
    vec3 color;
    // The share of its light in a direction is this plus the dot product with the axis.
    float coneOffset;
    vec3 coneAxis;
    // How far its cone opens at a distance of 1; 0 for a point light.
    float spread;
    // From the world's axes to its own.
    vec4 turn;
    // Its row of the shadows and its square of the masks; negative for none.
    float shadow;
    float mask;
    // As spread, for its shadow map; 0 if that is a cube.
    float shadowSpread;
    float shadowTexels;
};

STORAGE(3) Lamps {
    Lamp lamps[];
};

TEXTURE(8) sampler2DShadow lampDepths;
TEXTURE(9) sampler2D lampMasks;

// Lamps.NEAR
const float LAMP_NEAR = 0.05;

vec3 turnedBy(vec4 turn, vec3 v) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

// A point as the face of a cube sees it (right, up, ahead), and that face: -X, +Z, +X, -Z, +Y, -Y.
vec4 onCube(vec3 p) {
    vec3 size = abs(p);
    vec4 alongX = p.x < 0.0 ? vec4(p.z, p.y, -p.x, 0.0) : vec4(-p.z, p.y, p.x, 2.0);
    vec4 alongY = p.y < 0.0 ? vec4(p.x, p.z, -p.y, 5.0) : vec4(p.x, -p.z, p.y, 4.0);
    vec4 alongZ = p.z < 0.0 ? vec4(-p.x, p.y, -p.z, 3.0) : vec4(p, 1.0);
    return size.y > max(size.x, size.z) ? alongY : size.x > size.z ? alongX : alongZ;
}

// Right and down from -1 to 1, how far ahead, and the face.
vec4 projected(Lamp lamp, vec3 position, float spread) {
    vec3 local = turnedBy(lamp.turn, position - lamp.position);
    vec4 seen = spread > 0.0 ? vec4(local.xy / spread, local.z, 0.0) : onCube(local);
    seen.z = max(seen.z, 1e-4);
    return vec4(vec2(seen.x, -seen.y) / seen.z, seen.zw);
}

float lampShadow(Lamp lamp, Surface surface, float distance) {
    float texel = 2.0 * distance * (lamp.shadowSpread > 0.0 ? lamp.shadowSpread : 1.0) / lamp.shadowTexels;
    vec4 seen = projected(lamp, surface.position + surface.smoothNormal * (2.0 * texel), lamp.shadowSpread);
    return unshadowed(lampDepths, vec2(seen.w, lamp.shadow), lamp.shadowTexels, seen.xy, LAMP_NEAR / seen.z);
}

vec3 lampMask(Lamp lamp, vec3 position) {
    vec4 seen = projected(lamp, position, lamp.spread);
    vec2 size = textureSize(lampMasks, 0);
    vec2 squares = lamp.spread > 0.0 ? vec2(1.0) : vec2(4.0, 3.0);
    vec2 square = lamp.spread > 0.0 ? vec2(0.0) : seen.w < 4.0 ? vec2(seen.w, 1.0) : vec2(1.0, 2.0 * seen.w - 8.0);
    vec2 texels = size.y / squares;
    vec2 texel = square * texels + clamp((0.5 + 0.5 * seen.xy) * texels, vec2(0.5), texels - 0.5);
    return textureLod(lampMasks, (texel + vec2(lamp.mask * size.y, 0.0)) / size, 0.0).rgb;
}

vec3 lampLight(int index, Surface surface) {
    Lamp lamp = lamps[index];
    vec3 offset = lamp.position - surface.position;
    float distanceSquared = dot(offset, offset);
    vec3 toLamp = unit(offset);
    float inRange = saturate(1.0 - squared(distanceSquared / squared(lamp.range)));
    float inCone = saturate(lamp.coneOffset - dot(lamp.coneAxis, toLamp));
    vec3 light = lamp.color * squared(inRange * inCone) / max(distanceSquared, 0.01);
    if (LAMP_SHADOWS) {
        if (lamp.shadow >= 0.0) {
            light *= lampShadow(lamp, surface, sqrt(distanceSquared));
        }
    }
    if (LAMP_MASKS) {
        if (lamp.mask >= 0.0) {
            light *= lampMask(lamp, surface.position);
        }
    }
    return light * reflected(surface, toLamp);
}

uint lampBits(int cut, int word) {
    return clusters.bits[2 * cut + (word >> 2)][word & 3];
}

vec3 lampsLight(Surface surface) {
    // Clusters.slice
    float slice = 3.5 * log2(max(dot(surface.position, camera.forward), 1.0));
    ivec3 cut = min(ivec3(vec3(gl_FragCoord.xy / camera.size * CUTS, slice)), CUTS - 1) + ivec3(0, CUTS, 2 * CUTS);
    vec3 sum = vec3(0.0);
    for (int word = 0; word < clusters.words; word++) {
        uint bits = lampBits(cut.x, word) & lampBits(cut.y, word) & lampBits(cut.z, word);
        for (; bits != 0u; bits &= bits - 1u) {
            sum += lampLight(32 * word + findLSB(bits), surface);
        }
    }
    return sum;
}
