#include "bindings.glsl"
#include "maths.glsl"

// Written by SunShadows.java.
UNIFORMS(2) Cascades {
    // To the sun's axes: right, down, and depth as the maps hold it.
    mat4 toSun;
    // Each one's centre on those axes, and how far it reaches. The last is repeated.
    vec4 squares[4];
    float last;
    float texels;
} cascades;

TEXTURE(7) sampler2DShadow sunDepths;

// The share of a point that is lit, by one square of an atlas. The point runs from -1 to 1 there.
float unshadowed(sampler2DShadow atlas, vec2 square, float texels, vec2 point, float depth) {
    vec2 texel = 1.0 / textureSize(atlas, 0);
    vec2 uv = (square * texels + clamp((0.5 + 0.5 * point) * texels, 1.5, texels - 1.5)) * texel;
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        sum += textureLod(atlas, vec3(uv + (vec2(i & 1, i >> 1) - 0.5) * texel, depth), 0.0);
    }
    return 0.25 * sum;
}

float outwards(vec2 point, vec4 square) {
    vec2 offset = abs(point - square.xy) / square.z;
    return max(offset.x, offset.y);
}

float sunlit(vec3 position, vec3 normal) {
    vec2 across = (cascades.toSun * vec4(position, 1.0)).xy;
    vec4 square = cascades.squares[3];
    float index = cascades.last;
    for (int i = 2; i >= 0; i--) {
        bool inside = outwards(across, cascades.squares[i]) < 0.98;
        square = inside ? cascades.squares[i] : square;
        index = inside ? min(i, cascades.last) : index;
    }
    // Lifted clear of the texels that the surface itself has written.
    vec3 lifted = (cascades.toSun * vec4(position + normal * (4.0 * square.z / cascades.texels), 1.0)).xyz;
    float lit = unshadowed(sunDepths, vec2(mod(index, 2.0), floor(0.5 * index)), cascades.texels, (lifted.xy - square.xy) / square.z, max(lifted.z, 0.0));
    return mix(lit, 1.0, smoothstep(0.8, 0.98, outwards(across, cascades.squares[3])));
}
