#version 450
#include "fog.glsl"
#include "tone.glsl"

layout(constant_id = 0) const int BLEND = 0;
const int ADD = 1;
const int MULTIPLY = 2;

TEXTURE(0) sampler2D picture;

layout(location = 0) in vec2 uv;
layout(location = 1) flat in vec4 color;
layout(location = 5) in vec3 position;
layout(location = 0) out vec4 pixel;

void main() {
    vec4 own = color * texture(picture, uv);
    if (BLEND == ADD) {
        pixel = vec4(developed(own.rgb), own.a * clarity(position));
    } else if (BLEND == MULTIPLY) {
        pixel = vec4(mix(vec3(1.0), min(own.rgb, 1.0), own.a * clarity(position)), 1.0);
    } else {
        pixel = vec4(developed(fogged(own.rgb, position)), own.a);
    }
}
