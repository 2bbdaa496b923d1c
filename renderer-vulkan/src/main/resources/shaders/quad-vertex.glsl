#include "corners.glsl"

// Written by Packed.java, and explained in quad.glsl.
layout(location = 0) in vec4 area;
layout(location = 1) in vec4 colorIn;
layout(location = 2) in vec4 detailIn;
layout(location = 3) in vec4 mannerIn;

layout(location = 0) out vec2 across;
layout(location = 1) flat out vec2 size;
layout(location = 2) flat out vec4 color;
layout(location = 3) flat out vec4 detail;
layout(location = 4) flat out vec4 manner;

// Passes the quad on, and returns where this corner of it lies.
vec2 quadCorner() {
    across = corner();
    size = area.zw;
    color = colorIn;
    detail = detailIn;
    manner = mannerIn;
    return area.xy + across * size;
}
