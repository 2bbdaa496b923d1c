#include "bindings.glsl"
#include "variant.glsl"
#define PASSED in
#include "varyings.glsl"

// MAP(slot, uv, absent) samples one of TextureSlot.java's textures.
#ifdef TEXTURE_TABLE
layout(set = 1, binding = 0) uniform sampler2D textureTable[];

// Written by Looks.java: for each slot of each look, a place in the table, or -1.
STORAGE(2) Looks {
    int places[];
};

vec4 fromTable(int slot, vec2 uv, vec4 absent) {
    int place = places[6 * int(finish.w) + slot];
    // All the pixels of a triangle take one branch, so derivatives hold.
    return place < 0 ? absent : texture(textureTable[nonuniformEXT(place)], uv);
}
#define MAP(slot, uv, absent) fromTable(slot, uv, absent)
#else
TEXTURE(0) sampler2D map0;
TEXTURE(1) sampler2D map1;
TEXTURE(2) sampler2D map2;
TEXTURE(3) sampler2D map3;
TEXTURE(4) sampler2D map4;
TEXTURE(5) sampler2D map5;
#define MAP(slot, uv, absent) texture(map##slot, uv)
#endif

const vec4 WHITE = vec4(1.0);

vec4 materialColor() {
    vec4 color = baseColor;
    if (HAS_BASE) {
        color *= MAP(0, uvs.xy, WHITE);
    }
    if (HAS_ALPHA) {
        vec4 mask = MAP(1, uvs.zw, WHITE);
        color.a *= mask.r * mask.a;
    }
    return color;
}
