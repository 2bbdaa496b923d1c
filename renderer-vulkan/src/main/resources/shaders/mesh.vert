#version 450
#include "camera.glsl"
#include "variant.glsl"
#include "deform.glsl"

// Meshes.LAYOUT
layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;

// Instances.LAYOUT
layout(location = 3) in vec3 axisX;
layout(location = 4) in vec3 axisY;
layout(location = 5) in vec3 axisZ;
layout(location = 6) in vec3 origin;
layout(location = 7) in vec4 instanceColor;
layout(location = 8) in vec4 instanceEmissiveRoughness;
layout(location = 9) in vec4 instanceSpecularMetallic;
layout(location = 10) in vec4 uvOffsetScale;
layout(location = 11) in float instanceCutoff;
layout(location = 12) in float instancePose;

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec4 uvs;
layout(location = 3) flat out vec4 baseColor;
layout(location = 4) flat out vec4 emissiveRoughness;
layout(location = 5) flat out vec4 specularMetallic;
layout(location = 6) flat out float cutoff;
layout(location = 7) out vec4 tint;

void main() {
    position = vertexPosition;
    normal = vertexNormal;
    if (SKINNED || MORPHED) {
        deform(int(instancePose), position, normal);
    }
    mat3 axes = mat3(axisX, axisY, axisZ);
    position = axes * position + origin;
    normal = turned(axes, normal);
    gl_Position = camera.toClip * vec4(position, 1.0);

    tint = vec4(1.0);
    if (COLORED) {
        tint = vertexColor();
    }

    uvs = vec4(uvOffsetScale.xy + vertexUv * uvOffsetScale.zw, vertexUv);
    baseColor = instanceColor;
    emissiveRoughness = instanceEmissiveRoughness;
    specularMetallic = instanceSpecularMetallic;
    cutoff = instanceCutoff;
}
