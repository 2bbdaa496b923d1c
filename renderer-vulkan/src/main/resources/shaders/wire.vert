#version 450
#include "camera.glsl"

// Written by Wires.java.
layout(push_constant) uniform Constants {
    mat4 matrix;
    vec4 lineColor;
};

layout(location = 0) in vec3 end;
layout(location = 0) flat out vec4 color;

void main() {
    color = lineColor;
    gl_Position = camera.toClip * matrix * vec4(end, 1.0);
}
