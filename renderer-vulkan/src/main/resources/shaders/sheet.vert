#version 450
#include "camera.glsl"
#include "quad-vertex.glsl"
#include "sheet.glsl"

layout(location = 4) in float entryIn;

// The first mask's place in the table, how many there are, and which are holes.
layout(location = 5) flat out ivec3 masks;

void main() {
    int entry = int(entryIn);
    vec4 head = sheets[entry];
    vec4 clip = sheets[entry + 2];
    // Clipped by moving the corners, which leaves nothing to be done for each pixel.
    vec2 at = clamp(head.xy + quadCorner(), clip.xy, max(clip.xy, clip.zw));
    across = (at - head.xy - area.xy) / size;
    color *= sheets[entry + 1];
    masks = ivec3(entry + 3, head.zw);
    gl_Position = vec4(2.0 * at / camera.size - 1.0, 0.0, 1.0);
}
