#version 450
#include "bindings.glsl"
#include "tone.glsl"

// Its alpha is the share of a pixel that is shown exactly.
TEXTURE(0) sampler2D scene;
TEXTURE(1) sampler2D bloom;

layout(push_constant) uniform Constants {
    float bloomStrength;
};

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

void main() {
    vec4 light = texelFetch(scene, ivec2(gl_FragCoord.xy), 0);
    vec3 color = light.rgb + bloomStrength * textureLod(bloom, uv, 0.0).rgb;
    pixel = vec4(mix(toneMapped(color), color, saturate(light.a)), 1.0);
}
