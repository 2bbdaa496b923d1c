#include "camera.glsl"

// Written by Site.java, relative to the camera.
layout(push_constant) uniform Constants {
    mat4 matrix;
    // The least x and z, then the greatest.
    vec4 sceneBounds;
    float sceneTop;
};

layout(location = 5) out vec3 position;
out float gl_ClipDistance[5];

// Places this vertex, and clips it to its scene.
void place(vec3 local) {
    position = (matrix * vec4(local, 1.0)).xyz;
    gl_Position = camera.toClip * vec4(position, 1.0);
    gl_ClipDistance[0] = position.x - sceneBounds.x;
    gl_ClipDistance[1] = position.z - sceneBounds.y;
    gl_ClipDistance[2] = sceneBounds.z - position.x;
    gl_ClipDistance[3] = sceneBounds.w - position.z;
    gl_ClipDistance[4] = sceneTop - position.y;
}
