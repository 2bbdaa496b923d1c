#version 450
#include "deform.glsl"
#define PASSED out
#include "varyings.glsl"

// Written by DrawList.java.
layout(push_constant) uniform Constants {
    mat4 toClip;
    vec3 sceneOrigin;
    float sceneHeight;
    // In the scene's space: the least x and z, and the greatest.
    vec4 sceneBounds;
};

// Meshes.LAYOUT
layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;

// Instances.LAYOUT
layout(location = 3) in vec4 matrixA;
layout(location = 4) in vec4 matrixB;
layout(location = 5) in vec4 matrixC;
layout(location = 6) in vec4 poseAndMesh;
layout(location = 7) in vec4 instanceColor;
layout(location = 8) in vec4 instanceEmissiveRoughness;
layout(location = 9) in vec4 instanceSpecularMetallic;
layout(location = 10) in vec4 uvOffsetScale;
layout(location = 11) in vec4 instanceFinish;

out float gl_ClipDistance[5];

void main() {
    Mesh mesh = Mesh(int(poseAndMesh.y), int(poseAndMesh.z), int(poseAndMesh.w));
    vec3 local = vertexPosition;
    vec3 localNormal = vertexNormal;
    if (SKINNED || MORPHED) {
        deform(mesh, int(poseAndMesh.x), local, localNormal);
    }
    mat4x3 matrix = unpacked(matrixA, matrixB, matrixC);
    vec3 inScene = matrix * vec4(local, 1.0);
    position = inScene + sceneOrigin;
    normal = turned(mat3(matrix), localNormal);
    gl_Position = toClip * vec4(position, 1.0);
    gl_ClipDistance[0] = inScene.x - sceneBounds.x;
    gl_ClipDistance[1] = inScene.z - sceneBounds.y;
    gl_ClipDistance[2] = sceneBounds.z - inScene.x;
    gl_ClipDistance[3] = sceneBounds.w - inScene.z;
    gl_ClipDistance[4] = sceneHeight - inScene.y;

    baseColor = instanceColor;
    if (COLORED) {
        baseColor *= vertexColor(mesh);
    }
    uvs = vec4(uvOffsetScale.xy + vertexUv * uvOffsetScale.zw, vertexUv);
    uvs.yw = 1.0 - uvs.yw;
    emissiveRoughness = instanceEmissiveRoughness;
    specularMetallic = instanceSpecularMetallic;
    finish = instanceFinish;
}
