#include "bindings.glsl"

// Written by Camera.java. Positions in every shader are relative to the camera, on the world's axes.
UNIFORMS(0) Camera {
    mat4 toClip;
    // The ray through a point of clip space is forward + x * right + y * down.
    vec3 right;
    vec3 down;
    vec3 forward;
    // In the world, with x and z wrapped to the period of the ground's pattern.
    vec3 position;
    float near;
    // Of the picture, in pixels.
    vec2 size;
} camera;
